//! What a lesson, a drill, a contest and the daily puzzles have in common.

use super::places::{Place, Step};
use super::quiz::Quiz;
use super::{LearnAction, Progress};
use crate::games::Random;
use crate::session::{Cues, Game, Panel, Revision, Session};
use crate::setup::{Link, link};
use crate::shell::{Services, Site};
use crate::text::{Block, Message};

/// What an exercise may change besides itself.
pub struct Context<'a> {
    pub progress: &'a mut Progress,
    pub services: &'a mut Services,
    pub cues: &'a mut Cues,
    /// That of its game, under which a win is counted once.
    pub id: u32,
}

pub trait Exercise: Send + Sync {
    fn heading(&self) -> Message;

    /// What stands under the heading.
    fn task(&self) -> Block;

    fn session(&self) -> &Session;

    fn panel(&self) -> Panel<LearnAction>;

    /// What it shows in place of that, while it asks for values.
    fn quiz(&self) -> Option<Quiz> {
        None
    }

    fn update(&mut self, action: LearnAction, context: Context);

    /// Whether it is time for the next step of the path.
    fn is_finished(&self) -> bool {
        false
    }

    /// Where it stands, with the name that this is stored under.
    fn step(&self) -> Option<(String, Step)> {
        None
    }

    /// Whether its game is one to keep.
    fn keeps_game(&self) -> bool {
        self.session().game().winner().is_none()
    }

    /// Goes on with such a game, in place of the one that it has just dealt.
    fn resume(&mut self, _game: Game) {}

    /// Resumes the game of `place`, if that is where it stands. Returns whether it did.
    fn take_up(&mut self, place: &Place, random: &mut Random) -> bool {
        let Some(Link { setup, moves, .. }) = place.game.as_deref().map(link::read) else {
            return false;
        };
        let dealt = self.session().game();
        let fits = self.step().is_some_and(|own| own.1 == place.step)
            && (setup.kind, setup.rules) == (dealt.setup().kind, dealt.setup().rules);
        if fits {
            self.resume(Game::deal(setup, random).replayed(&moves, dealt.status()));
        }
        fits
    }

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

    /// The result to share, with a link on its last line.
    fn shared(&self, _site: &Site) -> Option<Message> {
        None
    }
}
