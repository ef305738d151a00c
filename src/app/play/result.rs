//! The end of a game: the score, whether it counted, and a next step.

use super::{Play, review};
use crate::app::games::Preset;
use crate::app::setup::{Choice, Opponent, Seat, Setup, Start};
use crate::app::site::Site;
use crate::app::{one_pile, words};
use crate::nim_core::{Level, Rules};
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

impl Play {
    pub fn result(&self, site: &Site, tells_why: bool) -> Option<GameResult> {
        let (game, setup) = (self.game(), self.setup());
        let winner = game.winner().filter(|_| self.review.is_none())?;
        let teaches = setup.is_computer(winner) && game.shows_answers();
        let story = (teaches && tells_why).then(|| match review::deciding_move(game) {
            Some(index) => msg!(ResultWinningUntil { number: index + 1 }),
            None => msg!(ResultLostStart),
        });
        let counted = match words::uncounted(game) {
            _ if self.post.is_some() => Message::default(),
            Some(why) => msg!(Uncounted { why }),
            None => msg!(ResultCounted),
        };
        Some(GameResult {
            score: self.score_now(),
            caption: match setup.opponent {
                Opponent::Computer => msg!(ResultScoreAgainstComputer),
                Opponent::Link => msg!(ResultScoreByLink),
                Opponent::Friend => msg!(ResultScoreBetweenFriends),
            },
            remark: counted + story.unwrap_or_default(),
            invitation: self.post.is_none().then(|| self.invitation()),
            next: match self.harder() {
                Some((name, _)) if setup.is_own(winner) => Some(NextStep::Harder(name)),
                _ if !teaches => None,
                _ if site.is_pages_game(setup) => Some(NextStep::Trick),
                _ if self.session.is_one_pile() => {
                    Some(NextStep::Learn(format!("#learn/{}", one_pile::LESSON)))
                }
                _ => Some(NextStep::Learn("#learn".to_owned())),
            },
        })
    }

    /// A stronger opponent, or else a larger start, or else misère: each from the seat that wins.
    pub(super) fn harder(&self) -> Option<(Message, Setup)> {
        let mut setup = self.game().drawn_setup();
        let stronger = Level::ALL.iter().skip_while(|&&level| level != setup.level).nth(1);
        let name = if let Some(&level) = stronger {
            setup.level = level;
            msg!(HarderLevel { level: level.label() })
        } else if let Some(preset) = larger_preset(&setup) {
            setup.choose_preset(&preset);
            msg!(HarderStart)
        } else if setup.rules == Rules::Normal {
            setup.rules = Rules::Misere;
            msg!(HarderRules { last: words::Last::of(self.game()) })
        } else {
            return None;
        };
        let start = setup.fixed_start()?;
        setup.seat = if start.is_won(setup.rules) { Seat::First } else { Seat::Second };
        Some((name, setup))
    }
}

fn larger_preset(setup: &Setup) -> Option<Preset> {
    let size = |setup: &Setup| match &setup.start {
        Start::Fixed(start) => start.moves().len(),
        Start::Random => 0,
    };
    setup.kind.rulebook().presets().into_iter().find(|preset| {
        let mut other = setup.clone();
        other.choose_preset(preset);
        size(&other) > size(setup)
    })
}
