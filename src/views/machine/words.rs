//! What the page says of a run: its rules, and what has just happened.

use super::{Adjustment, Round, Run, Settings, Stretch, Trainer, Turn};
use crate::board::Pieces;
use crate::games::Last;
use crate::notation::Choice;
use crate::session::words::ending_of;
use crate::text::{Join, Message, Value, msg, sentence};

impl Settings {
    pub fn last(&self) -> Last {
        if self.amounts[0] == 1 { Last::Piece(Pieces::Matches) } else { Last::Move }
    }

    /// "8 matches. Take 1 or 2. Last match wins."
    pub fn rule(&self) -> Message {
        let amounts = Message::list(Join::Or, &self.amounts);
        msg!(MachineRule { pile: self.pile, amounts })
            + sentence(ending_of(self.rules, self.last()))
    }

    /// The one line that names the rest.
    pub fn summary(&self) -> Message {
        msg!(MachineSummary {
            pile: self.pile,
            win: self.win,
            lose: self.lose,
            vs: Value::key(self.trainer.key())
        })
    }
}

/// "It won 9 of its last 10 games."
pub fn recent(run: &Run) -> Message {
    let latest = Stretch::latest(&run.results);
    let (won, games, settings) = (latest.won, latest.games(), run.settings());
    match settings.trainer {
        _ if games == 0 => msg!(MachineNoGames),
        Trainer::Itself => {
            msg!(MachineFormAlone { won, games, seat: Value::key(settings.seat.key()) })
        }
        _ => msg!(MachineForm { won, games }),
    }
}

/// What has just happened, and what to do next.
pub fn status(run: &Run) -> Message {
    match &run.round {
        _ if run.is_behind() => {
            msg!(MachineTraining { done: run.trained, games: run.script.games })
        }
        None if run.results.is_empty() => msg!(MachineIntro),
        None => recent(run),
        Some(round) if !round.is_by_hand => {
            ending(run, round) + recent(run).only_if(run.results.len() > 1)
        }
        Some(round) if !run.is_playing() => last_turns(round) + ending(run, round),
        Some(round) if run.is_to_reply() => {
            last_turns(round) + msg!(MachineDraws { cup: round.left })
        }
        Some(round) => last_turns(round) + msg!(MachineYourTurn { left: round.left }),
    }
}

/// The person's last move, and the bead that answered it.
fn last_turns(round: &Round) -> Message {
    let since = round.turns.iter().rposition(|turn| !turn.is_drawn).unwrap_or(0);
    Message::sentences(round.turns[since..].iter().map(|&Turn { from, amount, is_drawn }| {
        if is_drawn {
            msg!(MachineDrew { cup: from, amount })
        } else {
            msg!(MachineYouTook { amount })
        }
    }))
}

fn ending(run: &Run, round: &Round) -> Message {
    let settings = run.settings();
    let cups = |test: fn(&Adjustment) -> bool| {
        let cups: Vec<_> =
            round.adjustments.iter().filter(|it| test(it)).map(|it| it.cup).collect();
        (!cups.is_empty()).then(|| Message::list(Join::And, cups))
    };
    let (number, is_won) = (run.results.len(), run.results.last() == Some(&true));
    let result = match settings.trainer {
        Trainer::Itself if !round.is_by_hand => msg!(MachinePlayedItself { number }),
        _ if is_won => msg!(MachineWon { number }),
        _ => msg!(MachineLost { number }),
    };
    let (win, lose) = (settings.win, settings.lose);
    let changes = [
        cups(|it| it.is_reward && it.count > 0).map(|cups| msg!(MachineRewarded { cups, win })),
        cups(|it| !it.is_reward && it.count > 0).map(|cups| msg!(MachinePunished { cups, lose })),
        cups(|it| it.is_refilled).map(|cups| msg!(MachineRefilled { cups })),
    ];
    result + Message::sentences(changes.into_iter().flatten())
}
