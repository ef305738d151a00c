//! A sheet to print, and its key. It depends on nothing but what its address holds.

use super::{Plan, SheetGame, WhyQuestion, reasons};
use crate::games::{self, Random, Theory, one_pile};
use crate::nim_core::{Position, Rules};
use crate::notation::Choice;
use crate::session::{ExplanationLevel, reason};
use crate::setup::{Help, Opponent, Setup, Start, link};
use crate::text::{Join, Message, msg, sentence};
use rand::{Rng, SeedableRng};

const TO_PLAY: usize = 3;
const TO_JUDGE: usize = 6;
const TO_WIN: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: Message,
    pub rules: Message,
    pub sections: [Section; 3],
    /// Each with its number.
    pub why: Vec<(usize, WhyQuestion)>,
    /// The query of the first board, with the answers hidden.
    pub query: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub heading: Message,
    pub task: Message,
    /// What stands under each position, for the pupil to fill in.
    pub blank: Message,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub number: usize,
    pub position: Position,
    pub answer: Message,
}

impl Sheet {
    pub fn new(plan: Plan) -> Self {
        let (random, setup) = (&mut Random::seed_from_u64(plan.seed.into()), plan.setup());
        let lost = 2 + random.next_u64() % 2;
        let (playing, verdicts) =
            (some_lost(TO_PLAY, 1, random), some_lost(TO_JUDGE, lost, random));
        let (mut numbers, mut used) = (1.., Vec::new());
        let mut items = |verdicts: &[bool], answer: &dyn Fn(&Position) -> Message| -> Vec<Item> {
            let positions = plan.deal(verdicts, &mut used, random).into_iter().zip(&mut numbers);
            positions
                .map(|(position, number)| Item { number, answer: answer(&position), position })
                .collect()
        };
        let seat = |position: &Position| who_wins(position, &setup);
        let wins = |position: &Position| sentence(wins(position, plan.rules));
        let to_play = items(&playing, &seat);
        let (to_judge, to_win) = (items(&verdicts, &seat), items(&[true; TO_WIN], &wins));
        let why = [
            reasons::second_player(&boards(&to_judge), &setup),
            reasons::losing_move(&boards(&to_win), &setup),
        ];
        let start = to_play[0].position.clone();
        let linked = Setup {
            start: Start::Fixed(start.clone()),
            opponent: Opponent::Friend,
            help: Help::Off,
            ..setup.clone()
        };
        let drawing = match plan.game {
            SheetGame::Pile => msg!(SheetPileRule),
            SheetGame::Race => msg!(SheetRaceRule),
            SheetGame::Nim | SheetGame::Wythoff => msg!(SheetHeapsRule),
        };
        let ending = match plan.rules {
            Rules::Normal => msg!(SheetNormal { way: games::way(&start) }),
            Rules::Misere => msg!(SheetMisere { way: games::way(&start) }),
        };
        let section = |heading, task, blank, items| Section { heading, task, blank, items };
        Self {
            title: msg!(SheetTitle {
                game: plan.game.label(),
                difficulty: plan.difficulty.label()
            }),
            rules: msg!(SheetTurns)
                + setup.kind.rulebook().rule(&start, setup.pieces)
                + drawing
                + ending,
            sections: [
                section(msg!(SheetPlay), msg!(SheetPlayTask), msg!(SheetPlayBlank), to_play),
                section(
                    msg!(DrillFirstOrSecond),
                    msg!(DrillAskSeat),
                    msg!(SheetJudgeBlank),
                    to_judge,
                ),
                section(msg!(SheetFind), msg!(SheetFindTask), msg!(SheetFindBlank), to_win),
            ],
            why: numbers.zip(why.into_iter().flatten()).collect(),
            query: link::write(&linked),
        }
    }
}

fn boards(items: &[Item]) -> Vec<(usize, &Position)> {
    items.iter().map(|item| (item.number, &item.position)).collect()
}

/// `count` verdicts, of which `lost` go against the first player.
fn some_lost(count: usize, lost: u64, random: &mut Random) -> Vec<bool> {
    let mut verdicts = vec![true; count - lost as usize];
    for _ in 0..lost {
        verdicts.insert((random.next_u64() % (verdicts.len() as u64 + 1)) as usize, false);
    }
    verdicts
}

fn wins(position: &Position, rules: Rules) -> Message {
    msg!(KeyMoves {
        moves: Message::List(Join::Semicolons, reason::winning_moves(position, rules))
    })
}

fn who_wins(position: &Position, setup: &Setup) -> Message {
    match one_pile::of(position) {
        _ if position.is_won(setup.rules) => msg!(KeyFirst { moves: wins(position, setup.rules) }),
        None if setup.kind.rulebook().theory() == Theory::Sizes => {
            msg!(KeySecond) + reason::why(position, setup, ExplanationLevel::Groups)
        }
        _ => msg!(KeySecond),
    }
}
