//! All that can be asked of the machine, and the buttons that ask it.

use super::{Field, Run, Trainer};
use crate::nim_core::Rules;
use crate::session::Button;
use crate::setup::Seat;
use crate::shell::{ShareResult, Shared};
use crate::text::msg;

#[derive(Clone, Debug, PartialEq)]
pub enum MachineAction {
    Train(usize),
    /// As many games as this text says.
    TrainTyped(String),
    /// The page has had time to draw, so a long training goes on.
    Tick,
    /// Begin a game by hand.
    Play,
    Take(u8),
    /// The pause before the machine's draw has ended.
    Reply,
    GiveUp,
    Change(Change),
    /// Full cups, and another seed.
    StartAgain,
    /// Choose this cup as one where no move helps, or no longer.
    Choose(u8),
    Check,
    Tell,
    Print,
    CopyLink,
    Copied(Shared, ShareResult),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Typed(Field, String),
    Rules(Rules),
    Trainer(Trainer),
    Seat(Seat),
}

impl MachineAction {
    /// Those under the cups.
    pub fn buttons(run: &Run) -> Vec<Button<Self>> {
        if run.is_playing() {
            let take = |&amount: &u8| Button {
                enabled: run.allows(amount),
                ..Button::main(msg!(BeadTakes { amount }), Self::Take(amount))
            };
            let takes = run.settings().amounts.iter().map(take);
            return takes.chain([Button::new(msg!(GiveUp), Self::GiveUp)]).collect();
        }
        let play =
            Button { enabled: !run.is_behind(), ..Button::main(msg!(PlayMachine), Self::Play) };
        let train = |games: usize| Button::new(msg!(Train { games }), Self::Train(games));
        [play].into_iter().chain([1, 10, 100].map(train)).collect()
    }
}
