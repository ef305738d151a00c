use std::ops::BitXor;

/// A Grundy value: the size of the Nim heap that a position plays like. Nimbers add by XOR.
///
/// ```
/// use nim::nim_core::Nimber;
///
/// assert_eq!(Nimber(3) ^ Nimber(5), Nimber(6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nimber(pub u64);

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The least number missing from `values`, each of which is below 128.
pub(super) fn mex(values: impl Iterator<Item = u8>) -> u8 {
    let mut seen = [false; 128];
    for value in values {
        seen[usize::from(value)] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u8
}
