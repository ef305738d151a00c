//! What the page says and shows of a run: its rules, its cups, and what has just happened.

use super::{Adjustment, Round, Run, Settings, Stretch, Trainer, Turn};
use crate::board::Pieces;
use crate::games::Last;
use crate::nim_core::Rules;
use crate::notation::Choice;
use crate::text::{Join, Message, Value, msg, sentence};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CupView {
    pub size: u8,
    /// Each legal amount with its number of beads.
    pub beads: Vec<(u8, u32)>,
    /// The colour of the bead that this game, or the last, drew from it.
    pub drawn: Option<usize>,
    pub adjustment: Option<Adjustment>,
    /// Whether the machine is about to draw from it, or has just done so.
    pub is_in_use: bool,
}

impl CupView {
    pub fn all(run: &Run) -> Vec<Self> {
        // Amid a long training, the beads of one game after another would only flash.
        let (settings, round) = (run.settings(), run.round.as_ref().filter(|_| !run.is_behind()));
        let drawn = || round.iter().flat_map(|it| &it.turns).filter(|turn| turn.is_drawn);
        let in_use = match round {
            Some(round) if run.is_to_reply() => Some(round.left),
            _ => drawn().next_back().map(|turn| turn.from).filter(|_| run.is_playing()),
        };
        let colour = |turn: &Turn| settings.amounts.iter().position(|&it| it == turn.amount);
        let cup = |size| Self {
            size,
            beads: settings.amounts.iter().copied().zip(run.cups.beads(size).to_vec()).collect(),
            drawn: drawn().find(|turn| turn.from == size).and_then(colour),
            adjustment: round
                .and_then(|it| it.adjustments.iter().find(|it| it.cup == size))
                .copied(),
            is_in_use: in_use == Some(size),
        };
        settings.cup_sizes().map(cup).collect()
    }

    /// "Cup 5: 2 beads for taking 1 and 17 beads for taking 2".
    pub fn name(&self) -> Message {
        let beads = self.beads.iter().map(|&(amount, count)| msg!(CupBeads { count, amount }));
        msg!(CupName { cup: self.size, beads: Message::List(Join::And, beads.collect()) })
    }
}

impl Settings {
    pub fn last(&self) -> Last {
        if self.amounts[0] == 1 { Last::Piece(Pieces::Matches) } else { Last::Move }
    }

    /// "8 matches. Take 1 or 2. Last match wins."
    pub fn rule(&self) -> Message {
        let ending = match self.rules {
            Rules::Normal => msg!(EndingNormal { last: self.last() }),
            Rules::Misere => msg!(EndingMisere { last: self.last() }),
        };
        msg!(MachineRule { pile: self.pile, amounts: self.amounts_in_words() }) + sentence(ending)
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
