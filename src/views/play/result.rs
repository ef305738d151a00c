//! The end of a game: the score, whether it counted, and a next step.

use super::{Play, harder, review};
use crate::games::one_pile;
use crate::session::{Game, ScoreStatus, friend_link, words};
use crate::setup::Opponent;
use crate::shell::{Site, View};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub score: [u32; 2],
    pub caption: Message,
    pub remark: Message,
    pub next: Option<NextStep>,
    /// The query that invites a friend to this game, unless it was with one.
    pub invitation: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    /// With the address of the lesson, or of the list.
    Learn(String),
    /// That of the page's own game.
    Trick,
    /// With its button's name.
    Harder(Message),
}

impl GameResult {
    /// Nothing while the game goes on, or is under review.
    pub fn of(play: &Play, site: &Site) -> Option<Self> {
        let (game, setup) = (play.game(), play.game().setup());
        let is_by_link = play.current.link_game.is_some();
        // Before a class, how the game was lost is an answer like any other.
        let tells_why = play.view() != View::Present || play.present.shows_answers;
        let winner =
            game.winner().filter(|_| play.review.is_none() && play.current.hold.is_none())?;
        let teaches = setup.is_computer(winner) && game.shows_answers();
        let story = (teaches && tells_why).then(|| story(game));
        let counted = match words::uncounted(game) {
            _ if is_by_link => Message::default(),
            Some(why) => msg!(Uncounted { why }),
            None if setup.is_own(winner) && !play.scores.saved.is_saved() => msg!(ResultUnsaved),
            None => msg!(ResultCounted),
        };
        Some(Self {
            score: play.scores.now(&play.current),
            caption: match setup.opponent {
                Opponent::Computer => msg!(ResultScoreAgainstComputer),
                Opponent::Link => msg!(ResultScoreByLink),
                Opponent::Friend => msg!(ResultScoreBetweenFriends),
            },
            remark: counted + story.unwrap_or_default(),
            invitation: (!is_by_link).then(|| friend_link::invitation(game.drawn_setup())),
            next: match harder::next(game) {
                Some((name, _)) if setup.is_own(winner) && game.is_won_by_a_person() => {
                    Some(NextStep::Harder(name))
                }
                _ if !teaches => None,
                _ if site.is_pages_game(setup) => Some(NextStep::Trick),
                _ if one_pile::of(game.position()).is_some() => {
                    Some(NextStep::Learn(format!("#learn/{}", one_pile::LESSON)))
                }
                _ => Some(NextStep::Learn("#learn".to_owned())),
            },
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
