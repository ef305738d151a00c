use super::{PositionError, Stones, nimber::mex};

/// The amounts that may be taken in a subtraction game.
///
/// ```
/// use nim::nim_core::{Amounts, Nimber, Part};
///
/// let amounts = Amounts::new(&[3, 1, 2])?;
/// assert_eq!(amounts.iter().collect::<Vec<_>>(), [1, 2, 3]);
/// assert_eq!(Part::subtraction(21, amounts)?.grundy(), Nimber(1));
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Amounts {
    /// Bit `n` is set when `n` may be taken.
    allowed: u32,
    /// The Grundy value of each heap size, worked out once.
    values: [u8; Stones::MAX as usize + 1],
}

impl Amounts {
    /// Accepts amounts from 1 to [`Stones::MAX`], in any order.
    pub fn new(amounts: &[u64]) -> Result<Self, PositionError> {
        let mut allowed = 0;
        for &amount in amounts {
            if amount == 0 || amount > u64::from(Stones::MAX) {
                return Err(PositionError::BadAmount(amount));
            }
            allowed |= 1 << amount;
        }
        if allowed == 0 {
            return Err(PositionError::NoAmounts);
        }
        let mut values = [0; Stones::MAX as usize + 1];
        fill_values(&mut values, amounts);
        Ok(Self { allowed, values })
    }

    /// The amounts, smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let allowed = self.allowed;
        (1..Stones::MAX + 1).filter(move |amount| allowed >> amount & 1 == 1)
    }

    pub(super) fn grundy(&self, heap: Stones) -> u8 {
        self.values[usize::from(heap.count())]
    }
}

/// Sets `values[n]` to the Grundy value of a heap of `n`, for fewer than 128 distinct amounts.
pub(super) fn fill_values(values: &mut [u8], amounts: &[u64]) {
    for heap in 0..values.len() {
        let options = amounts.iter().filter_map(|&amount| heap.checked_sub(amount as usize));
        values[heap] = mex(options.map(|left| values[left]));
    }
}
