//! The game in play, and the query that names it.

use super::link_game::LinkGame;
use super::link_news::{self, Arrival, Hold};
use crate::games::Random;
use crate::progress::{Friends, friends};
use crate::session::{Game, SavedGame, ScoreStatus, Session, friend_link, words};
use crate::setup::{Link, Opponent, Setup, link};
use crate::shell::Services;
use crate::storage::Stored;
use crate::text::Message;
use rand::Rng;

pub struct CurrentGame {
    pub session: Session,
    /// The same in every copy of this game, so that it counts once.
    pub id: u32,
    /// As it was opened, in the form that it has at Play's address, until the setup changes.
    pub query: String,
    /// What was wrong with that query.
    pub notices: Vec<Message>,
    /// What its results are tallied under.
    pub score_key: String,
    /// Whether it is the game that the page is about.
    pub is_pages_game: bool,
    /// Set while the game is with a friend elsewhere.
    pub link_game: Option<LinkGame>,
    /// Why a friend's link cannot be played as it is.
    pub hold: Option<Hold>,
    pub friends: Stored<Friends>,
}

/// Where a game is opened from.
pub enum Source {
    /// A game that has been dealt on this page.
    Dealt(Game),
    /// The start of an address's game.
    Query(String),
    Resumed(SavedGame),
    /// A game by link, with its id.
    ByLink(String, Game),
}

impl Source {
    /// Whether an address gives the setup, and not the form or a friend.
    pub fn is_by_address(&self) -> bool {
        matches!(self, Self::Query(_) | Self::Resumed(_))
    }
}

impl CurrentGame {
    pub fn new(query: String, random: &mut Random) -> Self {
        Self {
            session: Session::new(Game::deal(link::read(&query).setup, random)),
            id: 0,
            query,
            notices: Vec::new(),
            score_key: String::new(),
            is_pages_game: false,
            link_game: None,
            hold: None,
            friends: Stored::new(friends::KEY),
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn setup(&self) -> &Setup {
        self.game().setup()
    }

    /// Whose turn it is, or who has won.
    pub fn turn(&self) -> Message {
        self.hold.as_ref().map_or_else(|| words::turn(self.game()), Hold::title)
    }

    pub fn saved(&self) -> SavedGame {
        let mut saved = SavedGame::of(self.game(), self.id, &self.query);
        saved.tally.clone_from(&self.score_key);
        saved
    }

    /// Whether `query` asks for the setup in play, however it is spelt.
    pub fn is_at(&self, query: &str) -> bool {
        let link = link::read(query);
        query == self.query
            || (link.moves.is_empty() && link::write(&link.setup) == link::write(self.setup()))
    }

    /// Opens another game in this one's place.
    pub fn open(&mut self, source: Source, services: &mut Services) {
        let (query, saved) = match source {
            Source::Dealt(game) => {
                return self.install(link::write(game.setup()), None, game, services);
            }
            Source::ByLink(id, game) => {
                return self.install(friend_link::address(&id, &game), Some(id), game, services);
            }
            Source::Query(query) => (query, None),
            Source::Resumed(saved) => (saved.address.clone(), Some(saved)),
        };
        let Link { setup, moves, notices } = link::read(&query);
        if setup.opponent == Opponent::Link {
            return self.receive(query, saved.is_some(), services);
        }
        let (game, saved) = saved.and_then(|saved| Some((saved.replay()?, saved))).unzip();
        let game = game.unwrap_or_else(|| Game::deal(setup, &mut services.random).linked(&moves));
        self.install(query, None, game, services);
        self.notices = notices;
        if let Some(SavedGame { id, tally, .. }) = saved {
            self.id = id;
            if !tally.is_empty() {
                self.score_key = tally;
            }
        }
    }

    fn install(
        &mut self,
        query: String,
        link_id: Option<String>,
        mut game: Game,
        services: &mut Services,
    ) {
        (self.link_game, self.hold, self.id) = (None, None, services.new_id());
        if game.setup().opponent == Opponent::Link {
            game = game.replayed(&[], ScoreStatus::ByLink);
            let id = link_id.unwrap_or_else(|| friend_link::id(services.random.next_u32()));
            self.link_game = Some(LinkGame::new(id, &game, self.friends.get()));
        }
        self.score_key = services.site.score_key(game.setup());
        self.is_pages_game = services.site.is_pages_game(game.setup());
        (self.session, self.query, self.notices) = (Session::new(game), query, Vec::new());
    }

    /// Opens a friend's link where its game stands.
    fn receive(&mut self, query: String, is_reload: bool, services: &mut Services) {
        let Arrival { id, game, notices, disputed, is_news, hold } =
            link_news::read(&query, is_reload, self.friends.get(), &mut services.random);
        let playable = id.as_ref().filter(|_| hold.is_none());
        let address = playable.map(|id| friend_link::address(id, &game));
        self.install(address.unwrap_or(query), id.clone(), game, services);
        self.notices = notices;
        if let Some(link_game) = &mut self.link_game {
            link_game.disputed = disputed;
            link_game.is_shared |= is_news && id.is_some();
        }
        if let Some(hold) = hold {
            self.session.lock(hold.instruction());
            (self.link_game, self.hold) = (None, Some(hold));
        } else if is_news && !is_reload {
            self.save_link_game(services);
        }
    }

    /// Goes on with the same game, in other pieces or with other help.
    pub fn restyle(&mut self, setup: Setup) {
        let query = link::write(&setup);
        self.session = Session::new(self.game().restyled(setup));
        match &self.hold {
            Some(hold) => self.session.lock(hold.instruction()),
            None => self.query = query,
        }
    }

    pub fn save_link_game(&mut self, services: &Services) {
        let (Some(link_game), game) = (&mut self.link_game, self.session.game()) else { return };
        link_game.saved = game.clone();
        let record = link_game.record(game, services.now());
        services.change(&mut self.friends, move |all| all.remember(record.clone()));
        self.query = friend_link::address(&link_game.id, game);
    }

    /// The game by link with this `id`, as it is stored.
    pub fn stored_game(&self, id: &str, random: &mut Random) -> Option<Game> {
        Some(self.friends.get().find(id)?.replay(random))
    }

    /// Catches up with what another tab has played by link.
    pub fn reload(&mut self, services: &mut Services) {
        self.friends.reload(&*services.storage);
        if let Some(id) = self.link_game.as_ref().map(|it| it.id.clone())
            && let Some(known) = self.stored_game(&id, &mut services.random)
            && (known.sealed() != self.game().sealed() || !known.moves().eq(self.game().moves()))
        {
            self.open(Source::ByLink(id, known), services);
        }
    }

    /// The friend's link is about to be shared.
    pub fn offer_link(&mut self) {
        if let Some(link_game) = &mut self.link_game {
            link_game.offered = Some(self.session.game().clone());
        }
    }

    /// That link has gone, so its moves stand.
    pub fn deliver_link(&mut self, services: &Services) {
        if let Some(link_game) = &mut self.link_game
            && link_game.offered.take().as_ref() == Some(self.session.game())
        {
            link_game.is_shared = true;
            self.session.seal();
            self.save_link_game(services);
        }
    }
}
