use super::{Amounts, Coins, Nimber, PositionError, Race, Stones, verdict::PartValue, wythoff};

/// One independent piece of a position. A move changes exactly one part.
///
/// ```
/// use nim::nim_core::{Nimber, Part};
///
/// assert_eq!(Part::heap(2)?.options(), [Part::heap(1)?, Part::heap(0)?]);
/// assert_eq!(Part::wythoff(3, 5)?.grundy(), Nimber(0));
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// A Nim heap: take any number of stones.
    Heap(Stones),
    /// A heap from which only certain amounts may be taken.
    Subtraction(Stones, Amounts),
    /// Two heaps: take any number from one, or the same number from both.
    Wythoff(Stones, Stones),
    /// Turn a head to tails and, if you like, turn over one coin to its left.
    Turtles(Coins),
    /// A total to which only certain amounts may be added, as far as a target.
    Race(Race),
}

impl Part {
    /// A Nim heap.
    pub fn heap(stones: u64) -> Result<Self, PositionError> {
        Ok(Self::Heap(Stones::new(stones)?))
    }

    /// A heap of a subtraction game.
    pub fn subtraction(stones: u64, amounts: Amounts) -> Result<Self, PositionError> {
        Ok(Self::Subtraction(Stones::new(stones)?, amounts))
    }

    /// The two heaps of Wythoff's game.
    pub fn wythoff(first: u64, second: u64) -> Result<Self, PositionError> {
        Ok(Self::Wythoff(Stones::new(first)?, Stones::new(second)?))
    }

    /// Everything that one move can turn this part into.
    pub fn options(&self) -> Vec<Self> {
        let mut options = Vec::new();
        self.each_option(&mut |option, _| options.push(option));
        options
    }

    /// The options that change little: two stones at most, where the rules allow so few.
    pub(super) fn small_options(&self) -> Vec<Self> {
        let mut least = u8::MAX;
        self.each_option(&mut |_, size| least = least.min(size));
        let mut options = Vec::new();
        self.each_option(&mut |option, size| {
            if size <= least.max(2) {
                options.push(option);
            }
        });
        options
    }

    /// The rules of each game. Visits every option with the size of the move to it: the stones
    /// taken, or how far apart the turned coins are.
    fn each_option(&self, visit: &mut dyn FnMut(Self, u8)) {
        let takes = |heap: Stones| (1..).map_while(move |n| Some((heap.less(n)?, n)));
        match *self {
            Self::Heap(heap) => takes(heap).for_each(|(left, n)| visit(Self::Heap(left), n)),
            Self::Subtraction(heap, amounts) => {
                for n in amounts.iter() {
                    if let Some(left) = heap.less(n) {
                        visit(Self::Subtraction(left, amounts), n);
                    }
                }
            }
            Self::Race(race) => {
                for n in race.amounts().iter() {
                    if let Some(after) = race.plus(n) {
                        visit(Self::Race(after), n);
                    }
                }
            }
            Self::Wythoff(a, b) => {
                takes(a).for_each(|(a, n)| visit(Self::Wythoff(a, b), n));
                takes(b).for_each(|(b, n)| visit(Self::Wythoff(a, b), n));
                for ((a, n), (b, _)) in takes(a).zip(takes(b)) {
                    visit(Self::Wythoff(a, b), 2 * n);
                }
            }
            Self::Turtles(coins) => {
                for head in coins.heads() {
                    for other in 0..head {
                        visit(Self::Turtles(coins.turn(head, other)), head - other);
                    }
                }
            }
        }
    }

    /// The least number that is not the Grundy value of one of the options.
    pub fn grundy(&self) -> Nimber {
        self.value().grundy
    }

    /// Misère has the verdict of normal play, except where every part reverses it.
    pub fn reverses(&self) -> bool {
        self.value().reverses
    }

    pub(crate) fn value(&self) -> PartValue {
        match self {
            Self::Heap(heap) => PartValue::of_heap(heap.count().into()),
            Self::Subtraction(heap, amounts) => PartValue::of_heap(amounts.grundy(*heap).into()),
            Self::Wythoff(a, b) => wythoff::value(*a, *b),
            Self::Turtles(coins) => coins.value(),
            Self::Race(race) => PartValue::of_heap(race.grundy().into()),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        let mut over = true;
        self.each_option(&mut |_, _| over = false);
        over
    }
}
