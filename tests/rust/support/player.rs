//! What a player sees and does at the board on show.

use super::{Action, InEnglish, Rng, Tab, rng};
use nim::board::Cell;
use nim::games;
use nim::nim_core::{Level, Move};
use nim::session::{Button, Input, Panel, Revision, Session};
use nim::shell::Shared;
use nim::views::learn::{Exercise, LearnAction};
use nim::views::play::result::GameResult;
use nim::views::play::review::{self, MoveLine};
use nim::views::play::share::ShareAction;
use nim::views::play::{PlayAction, facts, panel};

impl Tab {
    fn exercise(&self) -> Option<&dyn Exercise> {
        self.learn.exercise().filter(|_| self.view().is_learn())
    }

    pub fn session(&self) -> &Session {
        self.exercise().map_or(self.play.session(), Exercise::session)
    }

    pub fn panel(&self) -> Panel<Action> {
        match self.exercise() {
            Some(_) => for_any_view(self.learn.panel().unwrap()),
            None => for_any_view(panel::of(&self.play)),
        }
    }

    pub fn has_help(&self) -> bool {
        self.play.game().shows_answers()
    }

    pub fn is_grouped(&self) -> bool {
        self.panel().rows[0].unpaired.is_some()
    }

    pub fn take_label(&self) -> String {
        Button::<Input>::take(self.session()).label.en()
    }

    pub fn result(&self) -> Option<GameResult> {
        GameResult::of(&self.play)
    }

    pub fn move_list(&self) -> Vec<MoveLine> {
        review::move_list(self.play.game(), self.play.review.is_some())
    }

    pub fn type_in(&mut self, text: &str) {
        self.send(Input::Type(text.into()));
    }

    /// Taps a cell, with both counted from 1.
    pub fn tap(&mut self, row: usize, place: u8) {
        self.send(Input::Tap(Cell { row: row - 1, index: place - 1 }));
    }

    pub fn press(&mut self, label: &str) {
        let button = self.panel().buttons.into_iter().find(|it| it.label.en().starts_with(label));
        self.send(button.unwrap_or_else(|| panic!("no button {label}")).action);
    }

    /// Presses a button that shares something, lets the clipboard take it, and gives the text.
    pub fn share(&mut self, label: &str) -> String {
        self.press(label);
        self.finish_copying()
    }

    /// The text of Copy link or Copy result.
    pub fn copy(&mut self, what: Shared) -> String {
        self.send(ShareAction::Share(what));
        self.finish_copying()
    }

    pub fn buttons(&self) -> Vec<String> {
        let usable = self.panel().buttons.into_iter().filter(|button| button.enabled);
        usable.map(|button| button.label.en()).collect()
    }

    pub fn title(&self) -> String {
        self.panel().title.en()
    }

    pub fn play(&mut self, chosen: Move) {
        for cell in games::taps(&games::rows(self.session().game().position()), chosen) {
            self.send(Input::Tap(cell));
        }
        self.send(Input::Take);
    }

    /// The end of the computer's pause, for whichever game awaited it.
    pub fn reply(&mut self, revision: Revision) {
        self.send(PlayAction::Reply(revision));
        self.send(LearnAction::Reply(revision));
    }

    pub fn let_computer_reply(&mut self) {
        match self.session().awaited_reply() {
            Some(revision) if self.view().is_learn() => self.send(LearnAction::Reply(revision)),
            Some(revision) => self.send(PlayAction::Reply(revision)),
            None => {}
        }
    }

    /// Plays every human turn at `level` until nobody may move.
    pub fn play_out(&mut self, level: Level, rng: &mut Rng) {
        self.send(LearnAction::Begin);
        self.let_computer_reply();
        while self.session().is_live() {
            let game = self.session().game();
            self.play(level.choose(game.position(), game.setup().rules, rng).unwrap());
            self.let_computer_reply();
        }
    }

    /// Plays a rung perfectly, from the seat that wins or from the other.
    pub fn try_rung(&mut self, chooses_well: bool) {
        let game = self.session().game();
        let is_won = game.position().is_won(game.setup().rules);
        self.press(if is_won == chooses_well { "First" } else { "Second" });
        assert!(!self.session().allows(&Input::Hint) && !self.session().allows(&Input::Undo));
        self.play_out(Level::Perfect, &mut rng(1));
    }

    /// The address of each step that the path ticks.
    pub fn ticked(&self) -> Vec<String> {
        let steps = self.learn.chapters().into_iter().flat_map(|chapter| chapter.steps);
        steps.filter(|step| step.is_done).map(|step| step.route.fragment()).collect()
    }

    pub fn fact(&self, name: &str) -> String {
        facts::list(&self.play).iter().find(|fact| fact.name.en() == name).unwrap().value.en()
    }

    pub fn problem(&self) -> String {
        self.session().refusal.why.en()
    }

    pub fn feedback(&self) -> String {
        self.panel().feedback.en()
    }
}

fn for_any_view<A: Into<Action>>(panel: Panel<A>) -> Panel<Action> {
    let any = |Button { label, action, enabled, kind }: Button<A>| Button {
        label,
        action: action.into(),
        enabled,
        kind,
    };
    Panel {
        offer: panel.offer.map(any),
        count: panel.count,
        is_ending: panel.is_ending,
        buttons: panel.buttons.into_iter().map(any).collect(),
        title: panel.title,
        ending: panel.ending,
        rule: panel.rule,
        status: panel.status,
        rows: panel.rows,
        style: panel.style,
        shows_board: panel.shows_board,
        is_won: panel.is_won,
        is_wrong: panel.is_wrong,
        prompt: panel.prompt,
        is_advice: panel.is_advice,
        working: panel.working,
        feedback: panel.feedback,
        typing_example: panel.typing_example,
        refusal: panel.refusal,
        help: panel.help,
        legend: panel.legend,
    }
}
