//! The board before a class: the answers on request, and the games so far as a place to find the pattern.

use super::{Cues, ExplanationLevel, Game, Player, SavedGame, reason, seat_at};
use crate::games::{self, one_pile};
use crate::nim_core::Position;
use crate::text::{Message, msg};
use serde::{Deserialize, Serialize};

const MOST_GAMES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum PresentAction {
    ShowAnswers(bool),
    ShowGames(bool),
    /// Mark this position as a suspected trap, or take the mark away.
    Mark(Position),
    Check,
}

#[derive(Default)]
pub struct Present {
    pub shows_answers: bool,
    pub shows_games: bool,
    /// The last few games from the start in play, oldest first.
    earlier: Vec<Game>,
    /// Each suspected trap, with whether it has been checked.
    marks: Vec<(Position, bool)>,
}

/// What a reload keeps.
#[derive(Serialize, Deserialize)]
pub struct SavedPresent {
    shows_games: bool,
    earlier: Vec<SavedGame>,
    /// For each mark, the place of its position among all that the games left, and whether it has been checked.
    marks: Vec<(usize, bool)>,
}

/// One game, as the positions that its moves left.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub name: Message,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub position: Position,
    pub label: Message,
    pub is_winners: bool,
    pub is_marked: bool,
    /// Whether it is a trap, once that has been checked.
    pub is_trap: Option<bool>,
}

impl Present {
    pub fn saved(&self, current: &Game) -> SavedPresent {
        let place = |(marked, is_checked): &(Position, bool)| {
            Some((self.positions(current).position(|it| it.is_like(marked))?, *is_checked))
        };
        SavedPresent {
            shows_games: self.shows_games,
            earlier: self.earlier.iter().map(|it| SavedGame::of(it, 0, &it.link(0))).collect(),
            marks: self.marks.iter().filter_map(place).collect(),
        }
    }

    /// Takes up what was saved, if its games are from the start in play.
    pub fn restore(&mut self, saved: SavedPresent, current: &Game) {
        let is_same = |game: &Game| game.drawn_setup().is_same_game(&current.drawn_setup());
        self.shows_games = saved.shows_games;
        self.earlier = saved.earlier.iter().filter_map(SavedGame::replay).filter(is_same).collect();
        let mark = |&(at, is_checked): &(usize, bool)| {
            Some((self.positions(current).nth(at)?.clone(), is_checked && current.shows_answers()))
        };
        if self.earlier.len() == saved.earlier.len() {
            self.marks = saved.marks.iter().filter_map(mark).collect();
        }
    }

    /// Keeps the marks, and hides whether they were right.
    pub fn uncheck(&mut self) {
        self.marks.iter_mut().for_each(|mark| mark.1 = false);
    }

    fn positions<'a>(&'a self, current: &'a Game) -> impl Iterator<Item = &'a Position> {
        let games = self.earlier.iter().chain([current]);
        games.flat_map(|game| (1..=game.played()).map(|cursor| game.position_at(cursor)))
    }

    /// `old` is being left for `new`.
    pub fn turn_page(&mut self, old: &Game, new: &Game) {
        self.shows_answers = false;
        if !old.drawn_setup().is_same_game(&new.drawn_setup()) {
            (self.earlier, self.marks) = (Vec::new(), Vec::new());
        } else if old.has_a_persons_move() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_GAMES - 1));
            self.earlier.push(old.clone());
        }
    }

    pub fn update(&mut self, action: PresentAction, game: &Game, cues: &mut Cues) {
        match action {
            PresentAction::ShowAnswers(on) => {
                self.shows_answers = on;
                cues.say(self.answer(game).unwrap_or_default());
            }
            PresentAction::ShowGames(on) => self.shows_games = on,
            PresentAction::Mark(position) => {
                match self.marks.iter().position(|mark| mark.0.is_like(&position)) {
                    Some(at) => drop(self.marks.remove(at)),
                    None => self.marks.push((position, false)),
                }
            }
            PresentAction::Check if game.shows_answers() => {
                self.marks.iter_mut().for_each(|mark| mark.1 = true);
                let verdict =
                    |(position, _): &(Position, bool)| match position.is_won(game.setup().rules) {
                        true => msg!(IsNoTrap { position: games::sizes(position) }),
                        false => msg!(IsATrap { position: games::sizes(position) }),
                    };
                let verdicts: Vec<_> = self.marks.iter().map(verdict).collect();
                cues.say(if verdicts.is_empty() {
                    msg!(MarkFirst)
                } else {
                    Message::sentences(verdicts)
                });
            }
            PresentAction::Check => {}
        }
    }

    /// Who is winning and why, once the teacher has asked.
    pub fn answer(&self, game: &Game) -> Option<Message> {
        let (position, setup) = (game.position(), game.setup());
        (self.shows_answers && game.shows_answers() && game.winner().is_none()).then(|| {
            let numbers =
                one_pile::of(position).and_then(|_| one_pile::advice(position, setup.rules));
            msg!(CanWin { who: Player::at(game.leader_at(game.played()), game) })
                + reason::why(position, setup, ExplanationLevel::Groups.for_game(game))
                + numbers.unwrap_or_default()
        })
    }

    pub fn trails(&self, current: &Game) -> Vec<Trail> {
        let stop = |game: &Game, index: usize| {
            let position = game.position_at(index + 1).clone();
            let mark = self.marks.iter().find(|mark| mark.0.is_like(&position));
            Stop {
                label: games::sizes(&position),
                is_winners: game.winner() == Some(seat_at(index)),
                is_marked: mark.is_some(),
                is_trap: mark.filter(|mark| mark.1).map(|_| !position.is_won(game.setup().rules)),
                position,
            }
        };
        let trail = |game: &Game| Trail {
            name: match game.winner() {
                Some(seat) => msg!(TrailWon { who: Player::at(seat, game) }),
                None if game == current => msg!(TrailNow),
                None => msg!(TrailUnfinished),
            },
            stops: (0..game.played()).map(|index| stop(game, index)).collect(),
        };
        self.earlier.iter().chain([current]).map(trail).collect()
    }
}
