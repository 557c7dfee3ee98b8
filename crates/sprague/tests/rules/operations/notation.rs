//! The operations as they are written in an expression.

use std::rc::Rc;

use sprague::value::{Arena, Value, ValueError};

/// A game as it is written, with nothing simplified.
struct Tree([Vec<Rc<Tree>>; 2]);

impl Tree {
    fn of(options: impl FnMut(usize) -> Vec<Rc<Tree>>) -> Rc<Tree> {
        Rc::new(Tree(std::array::from_fn(options)))
    }

    fn negative(&self) -> Rc<Tree> {
        Tree::of(|side| self.0[1 - side].iter().map(|option| option.negative()).collect())
    }

    fn plus(&self, other: &Tree) -> Rc<Tree> {
        Tree::of(|side| {
            let own = self.0[side].iter().map(|option| option.plus(other));
            own.chain(other.0[side].iter().map(|option| self.plus(option))).collect()
        })
    }

    fn under(&self, top: &Tree) -> Rc<Tree> {
        Tree::of(|side| {
            let above = top.0[side].iter().map(|option| self.under(option));
            self.0[side].iter().cloned().chain(above).collect()
        })
    }

    fn value(&self, arena: &mut Arena) -> Value {
        let [left, right] = [0, 1]
            .map(|side| Vec::from_iter(self.0[side].iter().map(|option| option.value(arena))));
        arena.game(&left, &right).unwrap()
    }
}

/// An expression of braces, signs and colons, with the tree that it stands for.
fn random_form(size: usize, random: &mut fastrand::Rng) -> (String, Rc<Tree>) {
    if size <= 1 {
        let (text, counts) =
            [("0", [0, 0]), ("1", [1, 0]), ("-1", [0, 1]), ("*", [1, 1])][random.usize(..4)];
        let zero = Tree::of(|_| Vec::new());
        return (text.into(), Tree::of(|side| vec![zero.clone(); counts[side]]));
    }
    let first_size = random.usize(1..size);
    let (a, first) = random_form(first_size, random);
    let (b, second) = random_form(size - first_size, random);
    match random.usize(..6) {
        0 => (format!("{{{a}|{b}}}"), Rc::new(Tree([vec![first], vec![second]]))),
        1 => (format!("{{{a},{b}|}}"), Rc::new(Tree([vec![first, second], Vec::new()]))),
        2 => (format!("({a}+({b}))"), first.plus(&second)),
        3 => (format!("({a}-{b})"), first.plus(&second.negative())),
        _ => (format!("({a}:{b})"), first.under(&second)),
    }
}

#[test]
fn an_ordinal_sum_stands_on_its_base_as_that_is_written() {
    let arena = &mut Arena::default();
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..2000 {
        let (base, below) = random_form(random.usize(1..=4), &mut random);
        let (top, above) = random_form(random.usize(1..=2), &mut random);
        let expected = below.under(&above).value(arena);
        assert_eq!(arena.parse(&format!("{base}:{top}")), Ok(expected), "{base}:{top}");
    }
}

#[test]
fn known_values() {
    let arena = &mut Arena::default();
    for (expression, value) in [
        ("cool({3|-1},1)", "{2|0}"),
        ("cool({3|-1},2)", "1*"),
        ("cool({3|-1},5/2)", "1"),
        ("cool({2||1|-1},1)", "{1|1*}"),
        ("cool(^*,1/1024)", "0"),
        ("cool(1/2,-1/2)", "1/2*"),
        ("cool(*,-1)", "+-1"),
        ("cool(+-2+*1000000,1)", "+-1"),
        ("heat(*,3)", "+-3"),
        ("heat(^,1)", "{1||0|-2}"),
        ("heat(3/4,5)", "3/4"),
        ("overheat(1/2,1*,1)", "{1|*}"),
        ("overheat(3,1*,1)", "3*"),
        ("overheat(*,1,2)", "+-2"),
        ("norton(1/2,^)", "{^^*|v*}"),
        ("norton(*,^)", "+-(^^*)"),
        ("norton(-3,^)", "v3"),
        ("norton(1/2,2)", "1*"),
        ("reduced({1*|^})", "{1|0}"),
        ("reduced(3+Tiny(2))", "3"),
        ("reduced({2,{2|1}|0})", "{2|0}"),
        ("reduced(+-1+*1000000)", "+-1"),
        ("birthday(-11/8)", "5"),
        ("birthday(*1000000)", "1000000"),
        ("birthday({3|-1}) - 1", "3"),
        ("*:1", "^*"),
        ("*:3", "^[3]*"),
        ("*2:*3", "*5"),
        ("1:-1:1", "3/4"),
        ("0:1", "1"),
        ("{-1|1}:1", "1/2"),
        ("1 + *:1", "1^*"),
        ("-*:1", "^*"),
        ("0-*:1", "v*"),
        ("{ cool( +-2 , 1 ) | -heat(*,1) }", "{+-1|+-1}"),
    ] {
        assert_eq!(arena.parse(expression), Ok(arena.parse(value).unwrap()), "{expression}");
    }
}

#[test]
fn a_call_of_the_wrong_shape_is_refused_at_its_place() {
    let arena = &mut Arena::default();
    for (text, place, words) in [
        ("cool(1)", 7, "cool(G,t)"),
        ("heat(1,2,3)", 9, "heat(G,t)"),
        ("overheat(1,2)", 13, "overheat(G,s,t)"),
        ("norton 1", 8, "norton(G,U)"),
        ("reduced(1", 10, "reduced(G)"),
        ("birthday()", 10, "a value should stand here"),
        ("1:", 3, "a value should stand here"),
    ] {
        let error = arena.parse(text).unwrap_err();
        assert!(matches!(error, ValueError::Syntax { at, .. } if at == place), "{text}: {error}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}
