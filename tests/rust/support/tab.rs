use super::{InEnglish, LESSONS, Locale, Memory, plans, rng};
use nim::classroom::PLANS_FILE;
use nim::session::present::PresentAction;
use nim::session::{Cues, Input};
use nim::shell::{
    Address, Command, Frame, Location, Outbox, PageEvent, PageKind, Services, ShareResult, Site,
    View, ViewState,
};
use nim::views::class::{Class, ClassAction};
use nim::views::editor::{Editor, EditorAction};
use nim::views::gallery::{Gallery, GalleryAction};
use nim::views::learn::{Learn, LearnAction};
use nim::views::machine::{Machine, MachineAction};
use nim::views::play::form::Change;
use nim::views::play::review::ReviewAction;
use nim::views::play::share::ShareAction;
use nim::views::play::{Opening, Play, PlayAction};
use nim::views::solve::{Solve, SolveAction};
use nim::views::tree::{Tree, TreeAction};
use nim::views::worksheet::{SheetAction, Worksheet};
use std::fmt::Debug;
use std::sync::atomic::{AtomicU32, Ordering};

/// Anything that a player or the browser can do.
#[derive(Clone, Debug)]
pub enum Action {
    /// For whichever board is on show.
    Input(Input),
    Play(PlayAction),
    Learn(LearnAction),
    Solve(SolveAction),
    Sheet(SheetAction),
    Gallery(GalleryAction),
    Class(ClassAction),
    Editor(EditorAction),
    Tree(TreeAction),
    Machine(MachineAction),
    Page(PageEvent),
    Navigate(Address),
    /// A link on the page names this query.
    OpenGame(String),
}

macro_rules! actions {
    ($($variant:ident: $($inner:ty),*;)*) => {$($(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner.into())
            }
        }
    )*)*};
}
actions! {
    Input: Input;
    Play: PlayAction, Change, Opening, ReviewAction, PresentAction, ShareAction;
    Learn: LearnAction;
    Solve: SolveAction;
    Sheet: SheetAction;
    Gallery: GalleryAction;
    Class: ClassAction;
    Editor: EditorAction;
    Tree: TreeAction;
    Machine: MachineAction;
    Page: PageEvent;
    Navigate: Address;
}

/// The text of what a tab keeps.
#[derive(Clone, Default)]
pub struct Records {
    pub game: String,
    pub tab: String,
}

/// The views of both programs, driven as a player would drive them, with what a browser would do for them.
pub struct Tab {
    pub play: Play,
    pub learn: Learn,
    pub solve: Solve,
    pub worksheet: Worksheet,
    pub gallery: Gallery,
    pub class: Class,
    pub editor: Editor,
    pub tree: Tree,
    pub machine: Machine,
    pub services: Services,
    pub storage: Memory,
    pub records: Records,
    /// What the last action asked for.
    pub commands: Vec<String>,
    pub cues: Cues,
    address: Address,
    speech: String,
    locale: &'static Locale,
    /// What the browser is yet to answer.
    answers: Vec<Action>,
    /// The text that is being shared, and what says that the clipboard took it.
    sharing: Option<(String, Action)>,
    /// What is sent once typing has rested.
    resting: Option<Action>,
    pub downloaded: String,
}

macro_rules! run {
    ($tab:ident.$view:ident.$method:ident($argument:expr)) => {{
        let mut out = Outbox::default();
        $tab.$view.$method($argument, &mut $tab.services, &mut out);
        $tab.carry_out(out);
    }};
}

fn new_id() -> u32 {
    static LAST: AtomicU32 = AtomicU32::new(1);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl Tab {
    pub fn open(address: &str) -> Self {
        Self::with(address, &Memory::default(), None, 1)
    }

    /// At a view that is a page of its own.
    pub fn on_page(view: View, query: &str) -> Self {
        let site = Site { page: view.folder(), kind: PageKind::Own(view), ..Site::default() };
        Self::on(site, query, &Memory::default(), Records::default(), 1)
    }

    pub fn with(address: &str, storage: &Memory, stored: Option<&str>, seed: u64) -> Self {
        let game = stored.unwrap_or_default().to_owned();
        Self::resumed(address, storage, Records { game, tab: String::new() }, seed)
    }

    pub fn resumed(address: &str, storage: &Memory, stored: Records, seed: u64) -> Self {
        Self::on(Site::default(), address, storage, stored, seed)
    }

    pub fn on(site: Site, address: &str, storage: &Memory, stored: Records, seed: u64) -> Self {
        Self::speaking("en", site, address, storage, stored, seed)
    }

    pub fn speaking(
        language: &str,
        site: Site,
        address: &str,
        storage: &Memory,
        stored: Records,
        seed: u64,
    ) -> Self {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let (locale, now, mut random) = (Locale::of(language), storage.now.clone(), rng(seed));
        let (query, fragment) = (query.to_owned(), fragment.to_owned());
        let mut tab = Self {
            play: Play::new(&site, &mut random),
            learn: Learn::new(&site),
            solve: Solve::new(&site),
            worksheet: Worksheet::new(&site),
            gallery: Gallery::new(&site),
            class: Class::new(&site),
            editor: Editor::new(&site),
            tree: Tree::new(&site),
            machine: Machine::new(&site),
            address: Address { page: site.page.clone(), query, fragment, is_new_game: false },
            services: Services {
                random,
                storage: Box::new(storage.clone()),
                tab: Box::new(Memory::default()),
                vocabulary: locale.vocabulary.clone(),
                site,
                clock: Box::new(move || *now.lock().unwrap()),
                new_id,
            },
            storage: storage.clone(),
            records: Records::default(),
            commands: Vec::new(),
            cues: Cues::default(),
            speech: String::new(),
            locale,
            answers: Vec::new(),
            sharing: None,
            resting: None,
            downloaded: String::new(),
        };
        tab.store(&stored);
        tab.send(PageEvent::Opened(tab.location()));
        tab
    }

    /// Writes to the tab's storage, as another page in it would.
    pub fn store(&mut self, records: &Records) {
        self.services.tab.set("nim.game", &records.game).unwrap();
        self.services.tab.set("nim.tab", &records.tab).unwrap();
    }

    pub fn reload(&self) -> Self {
        let address = self.address();
        let page = address.strip_prefix(&self.address.page).unwrap();
        let site = if self.address.page == self.site().page {
            self.site().clone()
        } else {
            Site::default()
        };
        self.visit(site, page)
    }

    /// Another page in this tab.
    pub fn visit(&self, site: Site, address: &str) -> Self {
        Self::on(site, address, &self.storage, self.records.clone(), 2)
    }

    /// Sends an action, and lets any typing rest.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.send_at_once(action);
        if let Some(rested) = self.resting.take() {
            self.dispatch(rested);
            self.read_records();
        }
    }

    pub fn send_at_once(&mut self, action: impl Into<Action>) {
        (self.commands, self.cues) = Default::default();
        self.dispatch(action.into());
        while let Some(answer) = self.answers.pop() {
            self.dispatch(answer);
        }
        self.read_records();
    }

    fn read_records(&mut self) {
        let stored = &self.services.tab;
        self.records = Records { game: stored.text("nim.game"), tab: stored.text("nim.tab") };
    }

    fn dispatch(&mut self, action: Action) {
        match action {
            Action::Input(input) if self.view().is_learn() => run!(self.learn.update(input.into())),
            Action::Input(input) if self.view().is_play() => run!(self.play.update(input.into())),
            Action::Input(input) if self.view() == View::Class => {
                run!(self.class.update(input.into()))
            }
            Action::Input(_) => {}
            Action::Play(action) => run!(self.play.update(action)),
            Action::Learn(action) => run!(self.learn.update(action)),
            Action::Solve(action) => run!(self.solve.update(action)),
            Action::Sheet(action) => run!(self.worksheet.update(action)),
            Action::Gallery(action) => run!(self.gallery.update(action)),
            Action::Class(action) => run!(self.class.update(action)),
            Action::Editor(action) => run!(self.editor.update(action)),
            Action::Tree(action) => run!(self.tree.update(action)),
            Action::Machine(action) => run!(self.machine.update(action)),
            Action::Page(event) => {
                run!(self.play.notify(&event));
                run!(self.learn.notify(&event));
                run!(self.solve.notify(&event));
                run!(self.worksheet.notify(&event));
                run!(self.gallery.notify(&event));
                run!(self.class.notify(&event));
                run!(self.editor.notify(&event));
                run!(self.tree.notify(&event));
                run!(self.machine.notify(&event));
            }
            Action::Navigate(address) => {
                self.address = address;
                self.dispatch(PageEvent::Navigated(self.location()).into());
            }
            Action::OpenGame(query) => {
                let (page, fragment) = (self.site().play().to_owned(), String::new());
                self.dispatch(Address { page, query, fragment, is_new_game: true }.into());
            }
        }
    }

    fn carry_out<A: Into<Action> + Debug>(&mut self, Outbox { cues, commands }: Outbox<A>) {
        if let Some(message) = &cues.speech {
            self.speech = message.en();
        }
        if cues != Cues::default() {
            self.cues = cues;
        }
        for command in commands {
            self.commands.push(format!("{command:?}"));
            match command {
                Command::Rewrite { game, fragment } => {
                    let Address { page, query, fragment: old, .. } = self.address.clone();
                    let game = game.unwrap_or(page + &query);
                    let (page, query) = game.split_at(game.find('?').unwrap_or(game.len()));
                    let (page, query, fragment) =
                        (page.into(), query.into(), fragment.unwrap_or(old));
                    self.address = Address { page, query, fragment, is_new_game: false };
                }
                Command::Fetch(name, then) => {
                    let text =
                        if name == PLANS_FILE { plans::file(self.locale) } else { LESSONS.into() };
                    self.answers.push(then(Ok(text)).into());
                }
                Command::Solve(serial, request, then) => {
                    let reply = nim::solver::answer(&request, &self.locale.lexicon);
                    self.answers.push(then(serial, Ok(reply)).into());
                }
                Command::Later(_, action) => self.resting = Some(action.into()),
                Command::Download { text, .. } => self.downloaded = text,
                Command::Share(what, text, then) => {
                    self.sharing = Some((text.en(), then(what, ShareResult::Copied).into()));
                }
                _ => {}
            }
        }
    }

    /// Whether the last action gave this command.
    pub fn asked(&self, command: &str) -> bool {
        self.commands.iter().any(|given| given.starts_with(command))
    }

    /// What the address bar shows.
    pub fn address(&self) -> String {
        let Address { page, query, fragment, .. } = &self.address;
        format!("{page}{query}{fragment}")
    }

    fn location(&self) -> Location {
        Location::read(&self.address, self.site(), &*self.services.tab)
    }

    pub fn site(&self) -> &Site {
        &self.services.site
    }

    /// That of the one view on show.
    pub fn frame(&self) -> Frame {
        let site = self.site();
        let all = [
            self.play.frame(site),
            self.learn.frame(site),
            self.solve.frame(site),
            self.worksheet.frame(site),
            self.gallery.frame(site),
            self.class.frame(site),
            self.editor.frame(site),
            self.tree.frame(site),
            self.machine.frame(site),
        ];
        let [frame] = all.into_iter().flatten().collect::<Vec<_>>().try_into().unwrap();
        frame
    }

    pub fn view(&self) -> View {
        self.frame().view
    }

    pub fn said(&self) -> &str {
        &self.speech
    }

    /// Lets the clipboard take what is being shared, and gives the text.
    pub fn finish_copying(&mut self) -> String {
        let (text, copied) = self.sharing.take().expect("nothing is being shared");
        self.send(copied);
        text
    }

    pub fn go(&mut self, fragment: &str) {
        self.send(Address { fragment: fragment.into(), ..self.address.clone() });
    }
}
