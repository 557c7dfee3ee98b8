//! Reads a call of a function, such as `cool({3|-1},1)`.

use crate::value::expression::{Function, Step};
use crate::value::parse::error::Result;
use crate::value::parse::Parser;

pub(super) struct Signature {
    name: &'static str,
    function: Function,
    arguments: usize,
    /// What to say if the call has another shape.
    usage: &'static str,
}

static SIGNATURES: [Signature; 6] = [
    Signature {
        name: "cool",
        function: Function::Cool,
        arguments: 2,
        usage: "write cool(G,t), with a game and a temperature",
    },
    Signature {
        name: "heat",
        function: Function::Heat,
        arguments: 2,
        usage: "write heat(G,t), with two games",
    },
    Signature {
        name: "overheat",
        function: Function::Overheat,
        arguments: 3,
        usage: "write overheat(G,s,t), with three games",
    },
    Signature {
        name: "norton",
        function: Function::Norton,
        arguments: 2,
        usage: "write norton(G,U), with a game and a positive unit",
    },
    Signature {
        name: "reduced",
        function: Function::Reduced,
        arguments: 1,
        usage: "write reduced(G), with one game",
    },
    Signature {
        name: "birthday",
        function: Function::Birthday,
        arguments: 1,
        usage: "write birthday(G), with one game",
    },
];

impl Parser<'_> {
    /// Reads a function's name and its opening bracket, if a name is next.
    pub(super) fn function_name(&mut self) -> Result<Option<&'static Signature>> {
        for signature in &SIGNATURES {
            if self.scanner.take(&[signature.name]) {
                self.expect("(", signature)?;
                return Ok(Some(signature));
            }
        }
        Ok(None)
    }

    /// Reads the arguments and the closing bracket, which leave one game.
    pub(super) fn arguments(&mut self, signature: &Signature) -> Result<usize> {
        self.sum()?;
        for _ in 1..signature.arguments {
            self.expect(",", signature)?;
            self.sum()?;
        }
        self.expect(")", signature)?;
        self.steps.push(Step::Call(signature.function));
        Ok(1)
    }

    fn expect(&mut self, mark: &str, signature: &Signature) -> Result<()> {
        if !self.scanner.skip(&[mark]) {
            return self.scanner.fail(signature.usage);
        }
        Ok(())
    }
}
