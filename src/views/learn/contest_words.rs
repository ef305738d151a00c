//! What is said of a rung, a rival or Perfect.

use super::contest::{Contest, Run, Rung};
use crate::games;
use crate::nim_core::Habit;
use crate::notation::Choice;
use crate::session::{Game, review, words};
use crate::shell::Site;
use crate::text::{Block, Join, Message, Value, msg};

impl Contest {
    pub fn title(self) -> Message {
        match self {
            Self::Rung(Rung { number, .. }) => msg!(RungTitle { number }),
            Self::Rival { habit, .. } => msg!(RivalTitle { who: key(habit) }),
            Self::Perfect { .. } => msg!(PerfectTitle),
        }
    }

    pub fn remark(self, is_done: bool) -> Message {
        match self {
            Self::Rung(Rung { size, rules, .. }) => {
                msg!(RungRemark {
                    heaps: size.heaps,
                    most: size.most,
                    rules: Value::key(rules.key())
                })
            }
            Self::Rival { habit, .. } if is_done => msg!(RivalHabit { who: key(habit) }),
            Self::Rival { .. } => msg!(RivalRemark),
            Self::Perfect { .. } => msg!(PerfectRemark),
        }
    }

    pub fn task(self, run: Run, is_taught: bool) -> Block {
        match self {
            Self::Rung(_) => Block::Paragraph(msg!(LadderTask)),
            Self::Rival { habit, .. } => Block::Led(
                msg!(RivalRun { wins: run.wins, needed: self.wins_needed() }),
                if run.has_clue { msg!(RivalClue { who: key(habit) }) } else { msg!(RivalTask) }
                    .only_if(run.wins < self.wins_needed()),
            ),
            Self::Perfect { .. } => {
                Block::Paragraph(msg!(PerfectTask) + msg!(PerfectClue).only_if(is_taught))
            }
        }
    }

    /// What follows the verdict. `run` includes `game`.
    pub fn outcome(self, game: &Game, run: Run) -> Vec<Block> {
        let offer = msg!(LadderOffer).only_if(self.lesson_after(run).is_some());
        let had_a_win = review::deciding_move(game).is_some();
        let said = match (self, game.is_won_by_a_person()) {
            (Self::Rival { habit, .. }, true) if run.wins >= self.wins_needed() => {
                let habit = Block::Led(msg!(RivalItsHabit), msg!(RivalHabit { who: key(habit) }));
                return vec![Block::Paragraph(msg!(RivalBeaten)), habit];
            }
            (Self::Rival { .. }, true) => msg!(RivalOnce),
            (Self::Rival { .. }, false) if had_a_win => msg!(RivalMissed),
            (Self::Rival { .. }, false) => msg!(ReviewNoHabit),
            (Self::Rung(Rung { number, .. }), true) => msg!(LadderClimbed { number }),
            (Self::Rung(_), false) if had_a_win => msg!(LadderRightSeat) + offer,
            (Self::Rung(_), false) => {
                let (heaps, seat) = (games::sizes(game.position_at(0)), game.setup().seat.other());
                msg!(LadderWrongSeat { heaps, seat: Value::key(seat.key()) }) + offer
            }
            (Self::Perfect { .. }, true) => msg!(PerfectBeaten),
            (Self::Perfect { .. }, false) => msg!(PerfectMissed) + offer,
        };
        vec![Block::Paragraph(said)]
    }

    /// The win in words, and a link to the same step.
    pub fn challenge(self, game: &Game, site: &Site) -> Message {
        let boast = match self.habit() {
            Some(habit) => msg!(RivalChallenge { who: key(habit) }),
            None => msg!(PerfectChallenge { game: words::start(game) }) + msg!(ChallengeMatchIt),
        };
        let link = site.play().to_owned() + &self.route().fragment();
        Message::List(Join::Lines, vec![boast, Message::Verbatim(link)])
    }
}

fn key(habit: Habit) -> Value {
    Value::key(habit.key())
}
