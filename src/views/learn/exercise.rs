//! What a lesson, a drill, the ladder and the daily puzzles have in common.

use super::LearnAction;
use super::places::Places;
use crate::games::Random;
use crate::progress::{DailyHistory, WinCounts, daily, ladder, wins};
use crate::session::{Cues, Game, Panel, Revision, Session};
use crate::shell::{Menu, Services, Site, View};
use crate::storage::{Storage, Stored};
use crate::text::{Block, Message};

/// What outlives the tab.
pub struct Progress {
    pub lessons: Stored<WinCounts>,
    pub ladder: Stored<WinCounts>,
    pub daily: Stored<DailyHistory>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            lessons: Stored::new(wins::LESSONS),
            ladder: Stored::new(ladder::KEY),
            daily: Stored::new(daily::KEY),
        }
    }
}

/// Each `view` is one of Learn's, and stands for the record that it keeps.
impl Progress {
    pub fn reload(&mut self, storage: &dyn Storage) {
        self.lessons.reload(storage);
        self.ladder.reload(storage);
        self.daily.reload(storage);
    }

    pub fn notice(&self, view: View) -> Message {
        match view {
            View::Daily => self.daily.notice(),
            View::Ladder => self.ladder.notice(),
            _ => self.lessons.notice(),
        }
    }

    pub fn is_empty(&self, view: View) -> bool {
        match view {
            View::Daily => self.daily.is_empty(),
            View::Ladder => self.ladder.is_empty(),
            _ => self.lessons.is_empty(),
        }
    }

    pub fn clear(&mut self, view: View, storage: &dyn Storage) -> Message {
        match view {
            View::Daily => self.daily.clear(storage),
            View::Ladder => self.ladder.clear(storage),
            _ => self.lessons.clear(storage),
        }
    }
}

/// What an exercise may change besides itself.
pub struct Context<'a> {
    pub progress: &'a mut Progress,
    pub services: &'a mut Services,
    pub cues: &'a mut Cues,
}

pub trait Exercise: Send + Sync {
    fn heading(&self) -> Message;

    /// What stands under the heading.
    fn task(&self) -> Block;

    fn session(&self) -> &Session;

    fn panel(&self) -> Panel<LearnAction>;

    fn update(&mut self, action: LearnAction, context: Context);

    /// Writes down where it stands, for the tab to keep.
    fn note_place(&self, _places: &mut Places) {}

    /// Whether its game is one for the tab to keep.
    fn is_unfinished(&self) -> bool {
        self.session().game().winner().is_none()
    }

    /// Goes on with such a game, in place of the one that it has just dealt.
    fn resume(&mut self, _game: Game) {}

    /// Has the computer choose its move, if it is to move and has not yet.
    fn plan_reply(&mut self, _random: &mut Random) -> Option<Revision> {
        None
    }

    /// Catches up with other tabs and with the calendar.
    fn refresh(&mut self, _progress: &Progress, _services: &mut Services) {}

    /// What stands under the first screen.
    fn notes(&self, _progress: &Progress) -> Vec<Block> {
        Vec::new()
    }

    fn menu(&self, _progress: &Progress) -> Option<Menu<LearnAction>> {
        None
    }

    /// The result to share, with a link on its last line.
    fn shared(&self, _site: &Site) -> Option<Message> {
        None
    }
}
