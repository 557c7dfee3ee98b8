//! How two positions compare, which serialises to the documented JSON.

use std::cmp::Ordering;

use serde::{Serialize, Serializer};

/// How one position compares with another. It displays as its relation's symbol and a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The first position, in a form that reads back; `None` above 10,000 items.
    pub first: Option<String>,
    /// The second position, likewise.
    pub second: Option<String>,
    /// How the first stands to the second.
    pub relation: Relation,
}

/// The four ways in which one game can stand to another. It serialises as its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// The first is better for Right.
    Less,
    /// Either can take the other's place in any sum.
    Equal,
    /// The first is better for Left.
    Greater,
    /// Which is better depends on the rest of the sum, and on who starts.
    Confused,
}

impl Relation {
    /// `<`, `=`, `>` or `||`.
    pub fn symbol(self) -> &'static str {
        match self {
            Relation::Less => "<",
            Relation::Equal => "=",
            Relation::Greater => ">",
            Relation::Confused => "||",
        }
    }

    pub(crate) fn of_order(order: Option<Ordering>) -> Self {
        match order {
            Some(Ordering::Less) => Relation::Less,
            Some(Ordering::Equal) => Relation::Equal,
            Some(Ordering::Greater) => Relation::Greater,
            None => Relation::Confused,
        }
    }
}

impl Serialize for Relation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.symbol())
    }
}
