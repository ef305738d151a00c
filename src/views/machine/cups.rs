//! The cups: one for each size of the pile, with beads of one colour for each legal amount.

use super::Settings;
use crate::games::Random;
use rand::Rng;

#[derive(Clone, Debug, PartialEq)]
pub struct Cups(Vec<Vec<u32>>);

/// What became of a bead that was drawn, once its game had ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adjustment {
    pub cup: u8,
    pub amount: u8,
    pub is_reward: bool,
    /// How many of its colour were added or removed.
    pub count: u32,
    /// Whether that emptied the cup, which was then filled as at the start.
    pub is_refilled: bool,
}

/// A number below `count`. A link must repeat its run in every release, so this uses nothing but
/// the generator's raw output.
pub fn pick(count: u32, random: &mut Random) -> u32 {
    (random.next_u64() % u64::from(count.max(1))) as u32
}

impl Cups {
    pub fn new(settings: &Settings) -> Self {
        Self(
            (0..=settings.pile)
                .map(|size| vec![settings.beads; settings.legal(size).len()])
                .collect(),
        )
    }

    /// How many beads a cup has for each of its amounts, smallest first.
    pub fn beads(&self, cup: u8) -> &[u32] {
        &self.0[usize::from(cup)]
    }

    /// The amount that a bead from this cup stands for. The bead goes back.
    pub fn draw(&self, cup: u8, settings: &Settings, random: &mut Random) -> u8 {
        let beads = self.beads(cup);
        let (bead, mut passed) = (pick(beads.iter().sum(), random), 0);
        let is_passed = |count: &&u32| {
            passed += **count;
            passed <= bead
        };
        settings.amounts[beads.iter().take_while(is_passed).count()]
    }

    pub fn adjust(
        &mut self,
        cup: u8,
        amount: u8,
        is_reward: bool,
        settings: &Settings,
    ) -> Adjustment {
        let beads = &mut self.0[usize::from(cup)];
        let own = &mut beads[settings.amounts.partition_point(|&it| it < amount)];
        let count = if is_reward { settings.win } else { settings.lose.min(*own) };
        *own = if is_reward { *own + count } else { *own - count };
        let is_refilled = beads.iter().all(|&count| count == 0);
        if is_refilled {
            beads.fill(settings.beads);
        }
        Adjustment { cup, amount, is_reward, count, is_refilled }
    }
}
