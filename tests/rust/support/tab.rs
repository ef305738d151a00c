use super::{InEnglish, LESSONS, Locale, Memory, Rng};
use nim::app::board::{Cell, cells};
use nim::app::learn::LearnAction;
use nim::app::play::facts::Fact;
use nim::app::session::Input;
use nim::app::sharing::ShareAction;
use nim::app::site::Site;
use nim::app::solve::SolveAction;
use nim::app::{Action, App, Command, Records, Services};
use nim::nim_core::{Level, Move};

/// The app, driven as a player would drive it, with what a browser would do for it.
pub struct Tab {
    pub app: App,
    pub storage: Memory,
    /// What the last action asked for.
    pub commands: Vec<Command>,
    speech: String,
    locale: &'static Locale,
    pub records: Records,
}

impl Tab {
    pub fn open(address: &str) -> Self {
        Self::with(address, &Memory::default(), None, 1)
    }

    pub fn with(address: &str, storage: &Memory, stored: Option<&str>, seed: u64) -> Self {
        let game = stored.unwrap_or_default().to_owned();
        Self::resumed(address, storage, Records { game, tab: String::new() }, seed)
    }

    pub fn resumed(address: &str, storage: &Memory, stored: Records, seed: u64) -> Self {
        Self::on(Site::default(), address, storage, stored, seed)
    }

    pub fn on(site: Site, address: &str, storage: &Memory, stored: Records, seed: u64) -> Self {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let locale = Locale::of(if site.language.is_empty() { "en" } else { &site.language });
        let mut services =
            Services::new(seed, Box::new(storage.clone()), locale.vocabulary.clone(), site);
        let now = storage.now.clone();
        services.clock = Box::new(move || *now.lock().unwrap());
        let mut tab = Self {
            app: App::new(services),
            storage: storage.clone(),
            commands: Vec::new(),
            speech: String::new(),
            locale,
            records: Records::default(),
        };
        tab.send(Action::Open { query: query.into(), fragment: fragment.into(), stored });
        tab
    }

    pub fn reload(&self) -> Self {
        Self::resumed(&self.app.address(), &self.storage, self.records.clone(), 2)
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        let commands = self.app.update(action.into());
        for command in &commands {
            match command {
                Command::Say(message) => self.speech = message.en(),
                Command::Save { records, .. } => self.records = records.clone(),
                Command::FetchLessons => self.send(LearnAction::Loaded(Ok(LESSONS.into()))),
                Command::Solve(serial, request) => self.send(SolveAction::Answered(
                    *serial,
                    Ok(nim::solver::answer(request, &self.locale.lexicon)),
                )),
                _ => {}
            }
        }
        self.commands = commands;
    }

    pub fn go(&mut self, fragment: &str) {
        self.send(Action::Navigate {
            page: String::new(),
            query: self.app.play.query().into(),
            fragment: fragment.into(),
        });
    }

    pub fn type_in(&mut self, text: &str) {
        self.send(Input::Type(text.into()));
    }

    /// Taps a cell, with both counted from 1.
    pub fn tap(&mut self, row: usize, place: u8) {
        self.send(Input::Tap(Cell { row: row - 1, index: place - 1 }));
    }

    pub fn press(&mut self, label: &str) {
        let button = self
            .app
            .activity()
            .buttons()
            .into_iter()
            .find(|button| button.label.en().starts_with(label));
        self.send(button.unwrap_or_else(|| panic!("no button {label}")).action);
    }

    /// Presses a button that shares something, lets the clipboard take it, and gives the text.
    pub fn share(&mut self, label: &str) -> String {
        self.press(label);
        let Some(Command::Share(what, text)) = self.commands.first().cloned() else {
            panic!("{label} shares nothing")
        };
        self.send(ShareAction::Copied(what));
        text.en()
    }

    pub fn buttons(&self) -> Vec<String> {
        let usable = self.app.activity().buttons().into_iter().filter(|button| button.enabled);
        usable.map(|button| button.label.en()).collect()
    }

    pub fn title(&self) -> String {
        self.app.activity().title().en()
    }

    pub fn play(&mut self, chosen: Move) {
        for cell in cells(self.app.session().game().position(), chosen) {
            self.send(Input::Tap(cell));
        }
        self.send(Input::Take);
    }

    pub fn let_computer_reply(&mut self) {
        if let Some(revision) = self.app.session().awaited_reply() {
            self.send(Action::Reply(revision));
        }
    }

    /// Plays every human turn at `level` until nobody may move.
    pub fn play_out(&mut self, level: Level, rng: &mut Rng) {
        self.send(LearnAction::Begin);
        self.let_computer_reply();
        while self.app.session().is_live() {
            let game = self.app.session().game();
            self.play(level.choose(game.position(), game.setup().rules, rng).unwrap());
            self.let_computer_reply();
        }
    }

    pub fn fact(&self, name: &str) -> String {
        Fact::ALL
            .iter()
            .find(|fact| fact.name(&self.app.play).en() == name)
            .unwrap()
            .value(&self.app.play)
            .en()
    }

    pub fn said(&self) -> &str {
        &self.speech
    }

    pub fn problem(&self) -> String {
        self.app.session().refusal.why.en()
    }

    pub fn feedback(&self) -> String {
        self.app.activity().feedback().en()
    }
}
