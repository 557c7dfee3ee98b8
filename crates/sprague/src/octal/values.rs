//! A sequence's values, in the narrowest integers that hold them.

use std::ops::BitXor;

pub trait Value:
    Copy + Eq + Send + BitXor<Output = Self> + Into<u32> + TryFrom<u32> + 'static
{
    #[inline(always)]
    fn index(self) -> usize {
        self.into() as usize
    }
}

impl Value for u8 {}
impl Value for u16 {}
impl Value for u32 {}

#[derive(Clone)]
pub enum Values {
    Bytes(Vec<u8>),
    Shorts(Vec<u16>),
    Words(Vec<u32>),
}

/// Runs the same code on whichever vector there is.
macro_rules! each_width {
    ($values:expr, $vector:ident => $body:expr) => {
        match $values {
            Values::Bytes($vector) => $body,
            Values::Shorts($vector) => $body,
            Values::Words($vector) => $body,
        }
    };
}
pub(super) use each_width;

/// Appends `value`, or gives it back if it is too wide.
#[inline(always)]
pub fn try_push<V: Value>(values: &mut Vec<V>, value: u32) -> Result<(), u32> {
    let Ok(narrow) = V::try_from(value) else { return Err(value) };
    values.push(narrow);
    Ok(())
}

impl Values {
    pub fn len(&self) -> usize {
        each_width!(self, values => values.len())
    }

    #[inline]
    pub fn get(&self, heap: usize) -> u32 {
        each_width!(self, values => values[heap].index() as u32)
    }

    /// The bytes that each takes.
    pub fn width(&self) -> usize {
        each_width!(self, values => size_of_val(&values[..1]))
    }

    /// Appends `value`, and widens them all if it needs that.
    pub fn push(&mut self, value: u32) {
        while each_width!(self, values => try_push(values, value)).is_err() {
            *self = match &*self {
                Values::Bytes(bytes) => {
                    Values::Shorts(bytes.iter().map(|&byte| byte.into()).collect())
                }
                _ => Values::Words((0..self.len()).map(|heap| self.get(heap)).collect()),
            };
        }
    }
}
