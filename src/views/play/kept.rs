//! The games that Play keeps: the tab's latest at each address, for a reload and for Back, and
//! every unfinished one, which outlives the tab.

use crate::progress::{Unfinished, UnfinishedGame, unfinished};
use crate::session::{Game, SavedGame, ScoreStatus, saved_game};
use crate::setup::{Opponent, link};
use crate::shell::{Services, Site};
use crate::storage::{Refused, Stored};
use crate::text::{Message, msg};

const MOST_IN_TAB: usize = 20;

pub struct KeptGames {
    /// The latest first.
    in_tab: Vec<SavedGame>,
    pub unfinished: Stored<Unfinished>,
    /// The game in play, as it was last put in `unfinished`.
    listed: Option<SavedGame>,
    site: Site,
}

impl KeptGames {
    pub fn new(site: &Site) -> Self {
        let unfinished = Stored::new(unfinished::KEY);
        Self { in_tab: Vec::new(), unfinished, listed: None, site: site.clone() }
    }

    pub fn read_tab(&mut self, services: &Services) {
        self.in_tab = saved_game::read_all(&*services.tab);
    }

    /// The game that this tab left at `query`.
    pub fn left_at(&self, query: &str) -> Option<&SavedGame> {
        self.in_tab.iter().find(|saved| saved.address == query)
    }

    /// The same, for a page that is loading. Only a reload shows a game that is over.
    pub fn to_reopen(&self, query: &str) -> Option<&SavedGame> {
        let is_open = |saved: &SavedGame| saved.replay().is_some_and(|it| it.winner().is_none());
        self.left_at(query).filter(|&saved| self.in_tab.first() == Some(saved) || is_open(saved))
    }

    /// Another game is in play, perhaps a `resumed` one.
    pub fn switch_to(&mut self, resumed: Option<&SavedGame>) {
        self.listed = resumed.filter(|saved| is_listable(saved)).cloned();
    }

    /// Keeps the game in play in the tab, and in the list for as long as it is unfinished. Fails if the tab cannot.
    pub fn save(
        &mut self,
        game: &Game,
        saved: SavedGame,
        services: &Services,
    ) -> Result<(), Refused> {
        let wanted = is_unfinished(game, &saved.address).then(|| saved.clone());
        if wanted != self.listed {
            let old = std::mem::replace(&mut self.listed, wanted.clone());
            self.replace(old, wanted, services);
        }
        self.in_tab.retain(|other| other.address != saved.address && other.id != saved.id);
        self.in_tab.truncate(MOST_IN_TAB - 1);
        self.in_tab.insert(0, saved);
        saved_game::write_all(&self.in_tab, &*services.tab)
    }

    /// Adds a game that is not in play, if it is unfinished.
    pub fn add(&mut self, saved: SavedGame, services: &Services) {
        if is_listable(&saved) {
            self.replace(None, Some(saved), services);
        }
    }

    pub fn add_all_in_tab(&mut self, services: &Services) {
        self.in_tab.clone().into_iter().rev().for_each(|saved| self.add(saved, services));
    }

    pub fn drop_games(&mut self, games: Vec<SavedGame>, services: &Services) {
        self.in_tab.retain(|saved| !games.contains(saved));
        services
            .change(&mut self.unfinished, move |all| games.iter().for_each(|it| all.remove(it)));
    }

    fn replace(&mut self, old: Option<SavedGame>, new: Option<SavedGame>, services: &Services) {
        let (frame, time) = (self.site.frame.clone(), services.now().minutes);
        let new = new.map(|saved| UnfinishedGame { saved, frame, time });
        services.change(&mut self.unfinished, move |all| {
            old.iter().for_each(|old| all.remove(old));
            new.iter().for_each(|new| all.add(new.clone()));
        });
    }

    /// The unfinished games but for the one in play, the latest first.
    pub fn others(&self) -> impl Iterator<Item = &UnfinishedGame> {
        let all = self.unfinished.get().in_frame(&self.site.frame);
        all.filter(|game| Some(&game.saved) != self.listed.as_ref())
    }

    /// The latest that was played at `query`, or else is of this page's own game.
    pub fn own(&self, query: &str) -> Option<&SavedGame> {
        let mut pages = self.others().filter(|it| self.site.is_pages_game(&it.saved.drawn_setup()));
        let own = self.others().find(|game| game.saved.address == query);
        own.or_else(|| pages.next()).map(|game| &game.saved)
    }

    /// The one that "Resume last game" opens.
    pub fn last(&self, query: &str) -> Option<&SavedGame> {
        self.own(query).or(self.others().next().map(|game| &game.saved))
    }

    /// Asks which games to drop, where there are too many.
    pub fn question(&self) -> Option<Message> {
        let most = unfinished::MOST_GAMES;
        (self.others().count() > most).then(|| msg!(TooManyUnfinished { most }))
    }
}

fn is_listable(saved: &SavedGame) -> bool {
    saved.replay().is_some_and(|game| is_unfinished(&game, &saved.address))
}

/// Whether the player has put work into a game that has no result yet. Those by link have their own list.
fn is_unfinished(game: &Game, address: &str) -> bool {
    game.winner().is_none()
        && game.at(game.listed()).has_a_persons_move()
        && game.status() != ScoreStatus::Rewound
        && game.setup().opponent != Opponent::Link
        && !game.at(game.listed()).moves().eq(link::read(address).moves)
}
