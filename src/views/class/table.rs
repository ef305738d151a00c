//! One start of one step, with the games that have been played from it.

use super::ClassAction;
use crate::games::{self, one_pile};
use crate::session::present::{Present, SavedPresent, Trail};
use crate::session::{Button, ExplanationLevel, Game, Panel, Player, SavedGame, Session, reason};
use crate::text::{Join, Message, msg};
use serde::{Deserialize, Serialize};

/// More would not be read from the back of a room.
const MOST_TRAPS: usize = 30;

pub struct Table {
    /// Its index among the step's starts.
    pub start: usize,
    pub session: Session,
    pub present: Present,
    traps: Traps,
}

#[derive(PartialEq)]
enum Traps {
    Hidden,
    Listed(Message),
    /// Asked for, and too many to list.
    Unlisted,
}

#[derive(Serialize, Deserialize)]
pub struct SavedTable {
    pub step: usize,
    pub start: usize,
    game: SavedGame,
    present: SavedPresent,
}

impl Table {
    pub fn new(start: usize, game: Game) -> Self {
        Self {
            start,
            session: Session::new(game),
            present: Present::default(),
            traps: Traps::Hidden,
        }
    }

    pub fn saved(&self, step: usize) -> SavedTable {
        let game = SavedGame::of(self.game(), 0, &self.game().link(0));
        SavedTable { step, start: self.start, game, present: self.present.saved(self.game()) }
    }

    pub fn restored(saved: SavedTable) -> Option<Self> {
        let mut table = Self::new(saved.start, saved.game.replay()?);
        table.present.restore(saved.present, table.session.game());
        table.present.uncheck();
        Some(table)
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn begin(&mut self, game: Game) {
        self.present.turn_page(self.session.game(), &game);
        (self.session, self.traps) = (Session::new(game), Traps::Hidden);
    }

    pub fn show_traps(&mut self, is_wanted: bool) {
        self.traps = match is_wanted && self.game().shows_answers() {
            true => list_traps(self.game()).map_or(Traps::Unlisted, Traps::Listed),
            false => Traps::Hidden,
        };
    }

    /// Who can win from here, and the traps, once the teacher has asked.
    pub fn traps(&self) -> Option<Message> {
        let game = self.game();
        let leader = msg!(CanWin { who: Player::at(game.leader_at(game.played()), game) });
        let why =
            || reason::why(game.position(), game.setup(), ExplanationLevel::Groups.for_game(game));
        match (&self.traps, game.winner()) {
            (Traps::Hidden, _) => None,
            (Traps::Listed(list), Some(_)) => Some(list.clone()),
            (Traps::Listed(list), None) => Some(leader + list.clone()),
            (Traps::Unlisted, Some(_)) => Some(msg!(GameIsOver)),
            (Traps::Unlisted, None) => Some(leader + why()),
        }
    }

    /// The newest first, since there is room for only a few.
    pub fn trails(&self) -> Vec<Trail> {
        self.present.trails(self.game()).into_iter().rev().collect()
    }

    pub fn panel(&self, wants_groups: bool) -> Panel<ClassAction> {
        let game = self.game();
        let has_groups = ExplanationLevel::Groups.for_game(game) == ExplanationLevel::Groups;
        let mut panel = Panel::of(&self.session, wants_groups && has_groups);
        panel.keep_rule(game);
        // Which groups lack a partner is for the class to find.
        panel.rows.iter_mut().for_each(|row| row.hides_pairs = self.traps == Traps::Hidden);
        if game.winner().is_some() {
            panel.is_ending = true;
            panel.buttons = vec![Button::main(msg!(PlayAgain), ClassAction::NewGame)];
        }
        panel
    }
}

fn list_traps(game: &Game) -> Option<Message> {
    let (start, rules) = (game.position_at(0), game.setup().rules);
    let mut traps = games::traps(start, rules).filter(|_| !game.rulebook().mixes_parts())?;
    if !start.is_won(rules) {
        traps.insert(0, games::sizes(start));
    }
    let join = if one_pile::of(start).is_some() { Join::And } else { Join::Semicolons };
    (1..=MOST_TRAPS)
        .contains(&traps.len())
        .then(|| msg!(TrapList { traps: Message::List(join, traps) }))
}
