//! A teacher's own lesson: the editor, and the link that holds it.

use crate::assert_has;
use crate::support::{InEnglish, Memory, Records, Tab, mangle, rng};
use nim::classroom::{ClassLesson, ClassStep, LessonAddress, StepPage, own_link};
use nim::setup::Help;
use nim::shell::{PageEvent, Site};
use nim::views::class::ClassAction;
use nim::views::editor::{Draft, EditorAction, Links, StepField};

const HOME: &str = "https://school.example/nim/fr/";

fn editor(fragment: &str, storage: &Memory) -> Tab {
    let site = Site { page: HOME.into(), root: HOME.into(), ..Site::default() };
    Tab::on(site, fragment, storage, Records::default(), 1)
}

fn links(tab: &Tab) -> Links {
    tab.editor.links(tab.site()).unwrap()
}

/// In a browser that has stored nothing.
fn follow(link: &str) -> Tab {
    Tab::open(link.strip_prefix(HOME).unwrap_or(link))
}

fn lesson_of(tab: &Tab) -> &ClassLesson {
    &tab.class.open.as_ref().unwrap().lesson
}

fn twelve_steps() -> ClassLesson {
    let step = |number| ClassStep {
        starts: vec![format!("?heaps={number}-13")],
        question: format!("{number}. Ça «va» \"<b>&amp;</b>\" 100% + %41 #1 help=off ٣ Їжак 🪨?"),
        note: format!("Secret {number}\n\\ {{3|lost}}"),
        sheet: (number == 2).then(|| "game=nim&sheet=3".into()),
        is_grouped: number == 3,
        page: StepPage::read("tree/?heaps=2-2").filter(|_| number == 4),
    };
    ClassLesson { title: "L’été <i>".into(), steps: (1..=12).map(step).collect() }
}

fn address(lesson: &ClassLesson) -> String {
    format!("#class/{}", LessonAddress::of_own(lesson).write())
}

#[test]
fn a_lesson_arrives_whole_and_the_pupils_link_has_no_notes() {
    let lesson = twelve_steps();
    let made = links(&editor(&address(&lesson).replace("#class", "#editor"), &Memory::default()));
    let (teacher, pupils) = (&made.teacher, &made.pupils);
    for link in [teacher.clone(), teacher.replace('&', "&amp;"), format!("{teacher}).")] {
        let mut tab = follow(&link);
        assert_eq!((lesson_of(&tab), tab.class.notice().en()), (&lesson, String::new()));
        tab.send(ClassAction::Next);
        assert_has!(tab.said(), "not by this site: 2. Ça");
        let mut tab = tab.reload();
        assert_eq!((lesson_of(&tab), tab.class.open.as_ref().unwrap().at), (&lesson, 1));
        tab.send(ClassAction::ShowLink);
        assert_eq!(Some(&*tab.class.qr_code.unwrap().link), pupils.strip_prefix(HOME));
    }
    // Even with `help=off` taken out.
    let edited = follow(&pupils.replace("?help=off", ""));
    assert!(edited.class.is_teachers() && !follow(pupils).class.is_teachers());
    for (got, sent) in lesson_of(&edited).steps.iter().zip(&lesson.steps) {
        assert_eq!(*got, ClassStep { note: String::new(), sheet: None, ..sent.clone() });
    }
}

#[test]
fn the_links_format_stays_as_it_is() {
    let tab =
        follow("#class/own?steps=1&title=IkEi&1=W1siP2hlYXBzPTEtMiJdLCJRIiwiTiIsbnVsbCx0cnVlXQ");
    let (starts, question, note) = (vec!["?heaps=1-2".into()], "Q".into(), "N".into());
    let step = ClassStep { starts, question, note, sheet: None, is_grouped: true, page: None };
    assert_eq!(*lesson_of(&tab), ClassLesson { title: "A".into(), steps: vec![step] });
}

#[test]
fn a_link_cut_anywhere_names_the_step_and_keeps_those_before() {
    let lesson = twelve_steps();
    let query = own_link::write(&lesson);
    let ends: Vec<_> =
        query.match_indices('&').map(|it| it.0).skip(2).chain([query.len()]).collect();
    for length in 0..query.len() {
        let (read, notice) = own_link::read(&query[..length]);
        let whole = ends.iter().filter(|&&end| end <= length).count();
        assert_eq!(read.steps[..whole], lesson.steps[..whole]);
        assert!(read.steps[whole..].iter().all(|step| step.starts.is_empty()));
        let named = format!("cut short at step {} of", whole + 1);
        assert_has!(
            notice.en(),
            if read.steps.is_empty() { "cut short before its first step" } else { &named }
        );
    }
}

#[test]
fn an_unreadable_step_is_named_and_the_others_keep_their_numbers() {
    let mut lesson = twelve_steps();
    lesson.steps[6].starts = vec!["?heaps=99".into()];
    let mut tab = follow(&address(&lesson).replace("&4=W", "&4=").replace("own?", "own/4?"));
    assert_eq!(tab.class.notice().en(), "Steps 4 and 7 of this link cannot be read.");
    assert!(tab.class.table().is_none());
    tab.send(ClassAction::Next);
    assert_has!(tab.said(), "Step 5 of 12.");
    assert_has!(follow("#class/own?steps=13").class.notice().en(), "at most 12 steps");
}

#[test]
fn no_damage_to_a_link_panics() {
    let (whole, mut random) = (address(&twelve_steps()), rng(1));
    let mut told = 0;
    for _ in 0..300 {
        let mut tab =
            follow(&format!("#class/own{}", mangle(&whole["#class/own".len()..], &mut random)));
        for action in [
            ClassAction::Next,
            ClassAction::NewGame,
            ClassAction::ShowTraps(true),
            ClassAction::ShowLink,
        ] {
            tab.send(action);
        }
        told += usize::from(!tab.class.notice().en().is_empty());
    }
    assert!(told > 270, "{told}");
}

#[test]
fn a_link_too_long_for_a_qr_code_names_the_first_step_that_does_not_fit() {
    let mut lesson = twelve_steps();
    lesson.steps.iter_mut().for_each(|step| step.question = "ї".repeat(200));
    let made = |lesson: &ClassLesson| {
        links(&editor(&address(lesson).replace("#class", "#editor"), &Memory::default()))
    };
    assert_has!(made(&lesson).advice.en(), "at step 5.");
    lesson.steps.truncate(5);
    assert!(made(&lesson).pupils.len() > 2_953);
    lesson.steps.truncate(4);
    assert!(made(&lesson).pupils.len() <= 2_953 && !made(&lesson).advice.en().contains("outgrows"));
}

#[test]
fn pasted_links_are_said_back_or_refused() {
    let mut tab = editor("#editor", &Memory::default());
    let usual = "Nim 3, 4, 5 · Last stone wins · Computer, Medium";
    for (text, said) in [
        (HOME, usual),
        ("school.example/nim", usual),
        ("<https://school.example/nim/de/index.html#present>.", usual),
        ("heaps=3-4-5", usual),
        (
            "https://other.example/?HEAPS=1-2&amp;vs=friend&help=off",
            "Nim 1, 2 · Last stone wins · Two players",
        ),
        (
            "?vs=link&id=0a1b2c3d&moves=a2&seat=second",
            "Nim 3, 4, 5, after move 1 · Last stone wins · Two players",
        ),
        (
            "https://school.example/nim/games/21/?vs=friend",
            "21 stones · Amounts 1, 2 or 3 · Last stone wins · Two players",
        ),
        (
            "• ?heaps=random,\r\n\r\n- #worksheet/sheet=4",
            "Nim, random start · Last stone wins · Computer, Medium\nSheet to print",
        ),
        ("3 4 5", "“3” is not a link"),
        ("I won: ?heaps=1", "“I” is not a link"),
        ("https://news.example/?page=2", "is not a link"),
        ("https://school.example/nim/games/", "is not a link"),
        ("?heaps=1-2#learn/fox", "is not a link"),
        ("?heaps=3-x", "“x” is not a number"),
        ("?heaps=1&moves=a1", "has ended"),
        ("#worksheet", "needs a link from Play"),
        ("?to=5 #worksheet #worksheet", "at most one sheet"),
        ("?to=5 ?to=6 ?to=7 ?to=8 ?to=9", "5 games, and a step has at most 4"),
    ] {
        tab.send(EditorAction::Edit(0, StepField::Links(text.into())));
        let step = &tab.editor.steps(tab.site())[0];
        assert_has!(step.readings.en() + &step.fault.en(), said);
        assert_eq!(tab.editor.links(tab.site()).is_err(), step.fault.is_some());
    }
}

#[test]
fn words_past_a_limit_are_refused_and_kept() {
    let mut tab = editor("#editor/nim", &Memory::default());
    tab.send(EditorAction::Edit(2, StepField::Question("é".repeat(201))));
    let fault = tab.editor.links(tab.site()).unwrap_err().en();
    assert_eq!(
        fault,
        "Step 3 is not ready. The question has 201 characters, and may have at most 200."
    );
    assert_eq!(tab.editor.draft().steps[2].question.chars().count(), 201);
    (0..8).for_each(|_| tab.send(EditorAction::Add));
    assert_eq!(
        (tab.editor.draft().steps.len(), tab.said()),
        (12, "A lesson has at most 12 steps.")
    );
}

#[test]
fn a_plan_comes_through_the_editor_unchanged() {
    for slug in ["one-pile", "nim"] {
        let tab = editor(&format!("#editor/{slug}"), &Memory::default());
        assert!(tab.address().ends_with("#editor"));
        assert_eq!(
            lesson_of(&follow(&links(&tab).teacher)),
            lesson_of(&follow(&format!("#class/{slug}")))
        );
    }
}

#[test]
fn a_draft_is_reordered_and_nothing_replaces_it_unasked() {
    let storage = Memory::default();
    let (mut other, mut tab) = (editor("#editor", &storage), editor("#editor/nim", &storage));
    let plan = tab.editor.draft().steps.clone();
    for action in [
        EditorAction::Move { from: 0, to: 1 },
        EditorAction::Move { from: 5, to: 6 },
        EditorAction::Remove(3),
        EditorAction::Remove(0),
        EditorAction::PutBack,
        EditorAction::PutBack,
        EditorAction::Remove(2),
    ] {
        tab.send(action);
    }
    let expected = [1, 0, 3, 4, 5].map(|at| plan[at].clone());
    other.send(PageEvent::StorageChanged);
    assert_eq!(other.editor.draft().steps, expected);

    let mut tab = editor("#editor/one-pile", &storage);
    assert_has!(tab.said(), "would replace your draft");
    tab.send(EditorAction::Replace(false));
    assert_eq!(tab.editor.draft().steps, expected);
    tab.send(EditorAction::StartFrom(Draft::default()));
    tab.send(EditorAction::Replace(true));
    assert_eq!(*editor("#editor", &storage).editor.draft(), Draft::default());

    storage.set_full(true);
    tab.send(EditorAction::Title("Kept".into()));
    assert_has!(tab.editor.notice().en(), "Your draft is not being saved");
    assert_eq!(tab.editor.draft().title, "Kept");
}

#[test]
fn a_stored_draft_opens() {
    let tab =
        editor("#editor", &Memory::holding("nim.draft", include_str!("../fixtures/draft-v1.json")));
    let tab = follow(&links(&tab).teacher);
    assert_eq!(
        (&*lesson_of(&tab).title, &*lesson_of(&tab).steps[0].question),
        ("Tuesday", "Who wins?")
    );
}

#[test]
fn a_lesson_is_opened_from_its_pasted_link() {
    let (mut tab, lesson) = (editor("#editor", &Memory::default()), twelve_steps());
    tab.send(EditorAction::StartFromLink(format!("{HOME}?heaps=3-4")));
    assert_has!(tab.editor.notice().en(), "not a lesson's link");
    tab.send(EditorAction::StartFromLink(format!(" <{HOME}{}>. ", address(&lesson))));
    assert_eq!(tab.editor.notice().en(), "");
    assert_eq!(*lesson_of(&follow(&links(&tab).teacher)), lesson);
}

#[test]
fn links_may_be_numbered_or_joined_by_commas() {
    let [a, b] = ["1-2", "4-4"].map(|heaps| format!("{HOME}?heaps={heaps}"));
    for text in [format!("1. {a}\n2) {b}"), format!("{a},{b}")] {
        let mut tab = editor("#editor", &Memory::default());
        tab.send(EditorAction::Edit(0, StepField::Links(text)));
        let starts = &lesson_of(&follow(&links(&tab).teacher)).steps[0].starts.clone();
        assert_eq!(*starts, ["?heaps=1-2", "?heaps=4-4"]);
    }
}

#[test]
fn a_step_can_lead_to_the_tree_or_the_machine_and_nowhere_else() {
    let mut tab = editor("#editor", &Memory::default());
    let mut paste = |links: &str| {
        tab.send(EditorAction::Edit(0, StepField::Links(format!("?heaps=5 {links}"))));
        let lesson = tab.editor.links(tab.site()).map(|it| lesson_of(&follow(&it.pupils)).clone());
        lesson.map(|it| it.steps[0].page.clone().unwrap().address(Help::Off)).map_err(|it| it.en())
    };
    assert_eq!(paste(&format!("{HOME}tree/?heaps=2-2.")).unwrap(), "tree/?help=off&heaps=2-2");
    assert_eq!(paste("https://other.example/Machine/index.html").unwrap(), "machine/?help=off");
    assert_has!(paste("tree/ machine/").unwrap_err(), "at most one link");
    assert_has!(paste("trees/").unwrap_err(), "“trees/” is not a link");
    assert_eq!(StepPage::read("https://other.example/?tree/"), None);
}
