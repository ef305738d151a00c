//! Exact arithmetic, so that `k <= n/2` means what it does on paper.

use std::cmp::Ordering;

/// Why a rule has no answer for some amount and heap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Overflow,
    DivisionByZero,
    FractionalPower,
    TooLargeForPrimes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    /// Division, rounded down.
    Quotient,
    /// What that leaves, which has the sign of the divisor.
    Remainder,
    Power,
}

/// It is reduced only where it would not fit otherwise, since a rule is worked out millions of times.
#[derive(Clone, Copy)]
pub struct Fraction {
    top: i64,
    /// More than 0.
    bottom: i64,
}

impl From<i64> for Fraction {
    fn from(top: i64) -> Self {
        Self { top, bottom: 1 }
    }
}

impl Fraction {
    fn new(top: i128, bottom: i128) -> Result<Self, Fault> {
        let (top, bottom) = match bottom.cmp(&0) {
            Ordering::Equal => return Err(Fault::DivisionByZero),
            Ordering::Less => (-top, -bottom),
            Ordering::Greater => (top, bottom),
        };
        let fitted = |top: i128, bottom: i128| {
            Some(Self { top: top.try_into().ok()?, bottom: bottom.try_into().ok()? })
        };
        let reduced = || {
            let divisor = greatest_common_divisor(top.abs(), bottom);
            fitted(top / divisor, bottom / divisor)
        };
        fitted(top, bottom).or_else(reduced).ok_or(Fault::Overflow)
    }

    pub fn whole(self) -> Option<i64> {
        match self.bottom {
            1 => Some(self.top),
            bottom => (self.top % bottom == 0).then(|| self.top / bottom),
        }
    }

    fn floor(self) -> Self {
        self.top.div_euclid(self.bottom).into()
    }

    fn wide(self) -> (i128, i128) {
        (self.top.into(), self.bottom.into())
    }

    pub fn compare(self, other: Self) -> Ordering {
        if self.bottom == other.bottom {
            return self.top.cmp(&other.top);
        }
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }

    /// Whether `other` is a whole number of these. Only 0 is a multiple of 0.
    pub fn divides(self, other: Self) -> Result<bool, Fault> {
        match self.top {
            0 => Ok(other.top == 0),
            _ => Ok(other.apply(Operator::Remainder, self)?.top == 0),
        }
    }

    pub fn apply(self, operator: Operator, other: Self) -> Result<Self, Fault> {
        let in_whole_numbers = match operator {
            _ if self.bottom != 1 || other.bottom != 1 => None,
            Operator::Plus => self.top.checked_add(other.top).map(Self::from),
            Operator::Minus => self.top.checked_sub(other.top).map(Self::from),
            Operator::Times => self.top.checked_mul(other.top).map(Self::from),
            Operator::Over if other.top > 0 => Some(Self { top: self.top, bottom: other.top }),
            Operator::Remainder if other.top > 0 => Some(self.top.rem_euclid(other.top).into()),
            _ => None,
        };
        in_whole_numbers.map_or_else(|| self.apply_in_full(operator, other), Ok)
    }

    fn apply_in_full(self, operator: Operator, other: Self) -> Result<Self, Fault> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        match operator {
            Operator::Plus => Self::new(a * d + c * b, b * d),
            Operator::Minus => Self::new(a * d - c * b, b * d),
            Operator::Times => Self::new(a * c, b * d),
            Operator::Over => Self::new(a * d, b * c),
            Operator::Quotient => Ok(self.apply(Operator::Over, other)?.floor()),
            Operator::Remainder => {
                let taken = self.apply(Operator::Quotient, other)?.apply(Operator::Times, other)?;
                self.apply(Operator::Minus, taken)
            }
            Operator::Power => {
                let exponent = other.whole().ok_or(Fault::FractionalPower)?;
                let size = u32::try_from(exponent.unsigned_abs()).map_err(|_| Fault::Overflow)?;
                let (base_top, base_bottom) =
                    self.whole().map_or((self.top, self.bottom), |it| (it, 1));
                let raised =
                    |base: i64| base.checked_pow(size).map(i128::from).ok_or(Fault::Overflow);
                let (top, bottom) = (raised(base_top)?, raised(base_bottom)?);
                if exponent < 0 { Self::new(bottom, top) } else { Self::new(top, bottom) }
            }
        }
    }
}

fn greatest_common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
