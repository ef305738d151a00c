//! What is said at the end of a game, under its verdict.

use super::Play;
use crate::games::one_pile;
use crate::session::{Game, ScoreStatus, review, words};
use crate::text::{Message, msg};

const LOSSES_BEFORE_THE_PATH: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// How it was lost, and why it does not count.
    pub remark: Message,
    pub score: Message,
    pub lesson: Option<Lesson>,
}

/// Where a player who has lost can learn to win.
#[derive(Clone, Debug, PartialEq)]
pub enum Lesson {
    /// With the address of the lesson, or of the list.
    Learn(String),
    /// The path, pressed on someone who has lost this many in a row.
    Path(u32),
    /// That of the page's own game.
    Trick,
}

impl GameResult {
    pub fn of(play: &Play) -> Option<Self> {
        let (game, setup) = (play.game(), play.game().setup());
        let winner = game.winner().filter(|_| play.is_ending())?;
        let teaches = setup.is_computer(winner) && game.shows_answers();
        let story = (teaches && play.tells_why()).then(|| story(game));
        let counted = match words::uncounted(game) {
            _ if play.current.link_game.is_some() => Message::default(),
            Some(why) => msg!(Uncounted { why }),
            None => {
                msg!(ResultUnsaved).only_if(setup.is_own(winner) && !play.scores.saved.is_saved())
            }
        };
        let lost = play.scores.losses_in_a_row;
        Some(Self {
            remark: story.unwrap_or_default() + counted,
            score: msg!(SharedScore { score: play.scores.in_words(&play.current) }),
            lesson: teaches.then(|| match one_pile::of(game.position()) {
                _ if play.current.is_pages_game => Lesson::Trick,
                Some(_) => Lesson::Learn(format!("#learn/{}", one_pile::LESSON)),
                None if lost >= LOSSES_BEFORE_THE_PATH => Lesson::Path(lost),
                None => Lesson::Learn("#learn".to_owned()),
            }),
        })
    }
}

/// How a game against the computer came to be lost.
fn story(game: &Game) -> Message {
    let is_own = game.status() != ScoreStatus::Watched;
    let led_until = |index| (0..=index).all(|at| game.leader_at(at) == game.setup().seat);
    match review::deciding_move(game) {
        Some(index) if is_own && led_until(index) => msg!(ResultWinningUntil { number: index + 1 }),
        Some(index) => msg!(ResultDecided { number: index + 1 }),
        None if is_own => msg!(ResultLostStart),
        None => msg!(ReviewLostStart),
    }
}
