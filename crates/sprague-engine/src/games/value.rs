//! A game given by its value, whose moves are those of its canonical form.

use std::fmt;
use std::sync::Arc;

use sprague::hackenbush::coloured::Evaluator;
use sprague::misere::Sum;
use sprague::value::{Arena, Expression, Judge, Mixed, Value, ValueError};
use sprague::{Budget, Side};

use crate::error::{Error, Result, quote, refuse};
use crate::game::{Game, GameEntry, Impartial, Moves, Partisan, Shown, Theory, Turn};
use crate::moves::{Move, Player, Tally};
use crate::report::{Report, nimber};
use crate::request::Request;
use crate::scene::figures::thermograph;
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::{Working, some};

pub(crate) static VALUE: GameEntry = GameEntry {
    name: "value",
    rules: "Any short game. Left moves to an option before the bar, and Right to one after it.",
    data: "an expression in CGSuite's notation: 3/4, *2, ^, vv*, +-1, {1|0}, Tiny(2), with + and -",
    notation: "the option of the canonical form that is moved to",
    options: &[],
    example: "value {1|0}+^*",
    read,
};

/// An option with a longer form than this cannot be a move's name.
const LONGEST_MOVE: usize = 1 << 22;

const LONGEST_TEXT: usize = 32 << 20;

fn parse(text: &str) -> Result<Expression> {
    text.parse().map_err(|error| match error {
        ValueError::Syntax { at, .. } => {
            let rest: String = text.chars().skip(at - 1).take(20).collect();
            let place = if rest.is_empty() { "the end".into() } else { quote(&rest) };
            Error::input(format!("{error} (at {place})"))
        }
        _ => Error::limit(error.to_string()),
    })
}

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (name, text) = request.text(|data| data.parse::<Expression>().is_ok())?;
    if text.len() > LONGEST_TEXT {
        return Err(Error::limit("this value is longer than 32 MiB, which is the limit").at(name));
    }
    given(if text.trim().is_empty() { "0" } else { &text }).map_err(|error| error.at(name))
}

fn given(text: &str) -> Result<Arc<dyn Game>> {
    let expression = parse(text)?;
    let is_sum = text.matches(['*', '∗', '⋆', '★']).count() > 1;
    let heap = expression.as_nimber().map(|size| Heap { size, is_sum });
    Ok(Arc::new(Given {
        text: Vec::from_iter(text.split_whitespace()).join(" "),
        expression,
        heap,
    }))
}

struct Given {
    text: String,
    expression: Expression,
    /// What it is, if it is written as nimbers, and so is impartial.
    heap: Option<Heap>,
}

fn option(text: String) -> Move {
    Move::new(
        text.clone(),
        format!("move to {}", if text.len() > 60 { "this option" } else { &text }),
    )
}

fn describe(after: Mixed, arena: &mut Arena) -> Result<Move> {
    after
        .text(arena, LONGEST_MOVE)?
        .map(option)
        .ok_or_else(|| Error::limit("an option's form is too long to print"))
}

impl Given {
    /// The value, with a nimber apart only where it can be too large to list.
    fn shape(&self, arena: &mut Arena) -> Result<Mixed> {
        let whole = self.expression.evaluate(arena)?.merged(arena)?;
        let split = whole.split(arena);
        Ok(if arena.as_number(split.game).is_some() { split } else { whole })
    }

    /// The options that are not moves in the nimber that is kept apart.
    fn options(shape: Mixed, side: Side, arena: &mut Arena) -> Result<Vec<Mixed>> {
        if shape.star > 0 && arena.as_number(shape.game).is_some() {
            return Ok(Vec::new());
        }
        Ok(arena
            .options(shape.game, side)?
            .into_iter()
            .map(|game| Mixed { game, ..shape })
            .collect())
    }

    fn all_moves(&self, budget: &Budget) -> Result<impl Iterator<Item = Move> + use<>> {
        let mut arena = Arena::new(budget.clone());
        let shape = self.shape(&mut arena)?;
        let [left, right] = [
            Given::options(shape, Side::Left, &mut arena)?,
            Given::options(shape, Side::Right, &mut arena)?,
        ];
        let mut moves = Vec::new();
        for after in left.iter().chain(right.iter().filter(|after| !left.contains(after))) {
            let player = match (left.contains(after), right.contains(after)) {
                (true, true) => Player::Either,
                (true, false) => Player::Left,
                (false, _) => Player::Right,
            };
            moves.push(Move { player, ..describe(*after, &mut arena)? });
        }
        // The rest are the form, which has just been shown to print, beside a smaller nimber. Those
        // are cheap, and they are listed long after the budget's clock has run out.
        (shape.star > 0).then(|| describe(shape, &mut arena)).transpose()?;
        *arena.budget() = Budget::default();
        Ok(moves.into_iter().chain(
            (0..shape.star)
                .map_while(move |star| describe(Mixed { star, ..shape }, &mut arena).ok()),
        ))
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " {}", self.text)
    }
}

impl Game for Given {
    fn items(&self) -> usize {
        self.text.len().div_ceil(100)
    }

    fn moves(&self, budget: &Budget) -> Result<Moves<'_>> {
        Ok(Box::new(self.all_moves(budget)?))
    }

    fn play(&self, notation: &str, turn: &Turn) -> Result<Arc<dyn Game>> {
        let arena = &mut Arena::new(turn.budget.clone());
        let (shape, after) = (self.shape(arena)?, parse(notation)?.evaluate(arena)?);
        let negative = Mixed { game: arena.negate(after.game)?, ..after };
        // Each kind of option, with its owner and how many nimbers may be added to it.
        let mut options = vec![(Player::Either, Mixed { star: 0, ..shape }, shape.star)];
        for side in Side::BOTH {
            options.extend(
                Given::options(shape, side, arena)?
                    .into_iter()
                    .map(|option| (side.into(), option, 1)),
            );
        }
        let mut owners = Vec::new();
        for (owner, option, stars) in options.into_iter().filter(|option| option.2 > 0) {
            let difference = option.add(negative, arena)?.split(arena);
            owners.extend(
                (difference.game == Value::ZERO && difference.star < stars).then_some(owner),
            );
        }
        if owners.is_empty() {
            let form = shape.text(arena, 1000)?.map_or("this value".into(), |form| quote(&form));
            refuse!("that is not an option of {form}");
        }
        turn.check(owners)?;
        given(notation)
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        self.heap.as_ref().map_or(Theory::Partisan(self), |heap| Theory::Impartial(heap))
    }
}

impl Partisan for Given {
    fn value(&self, evaluator: &mut Evaluator) -> Result<Mixed> {
        self.shape(evaluator.arena())
    }

    fn moves(
        &self,
        rest: Mixed,
        judge: &mut Judge,
        evaluator: &mut Evaluator,
        tally: &mut Tally,
    ) -> Result<Option<Move>> {
        let side = judge.side();
        let arena = evaluator.arena();
        let shape = self.shape(arena)?;
        let mut options = Vec::new();
        for after in Given::options(shape, side, arena)? {
            options.push((after, after.add(rest, arena)?));
        }
        let (winners, best) = judge.weigh_all(options, arena)?;
        tally_options(winners.len() as u128, winners.into_iter(), arena, tally)?;
        if shape.star > 0 {
            let stars = rest.add(shape.game.into(), arena)?.winning_stars(side, arena)?;
            let winners = stars.below(shape.star).map(|star| Mixed { star, ..shape });
            tally_options(stars.count_below(shape.star), winners, arena, tally)?;
        }
        best.map(|(after, _)| describe(after, arena)).transpose()
    }

    fn heap_move(
        &self,
        shape: Mixed,
        rest: Mixed,
        judge: &mut Judge,
        arena: &mut Arena,
    ) -> Result<Option<Move>> {
        if shape.star == 0 {
            return Ok(None);
        }
        let rest = rest.add(shape.game.into(), arena)?;
        let leaving = |star: u128| Mixed { star: rest.star ^ star, ..rest };
        let wins = rest.winning_stars(judge.side(), arena)?;
        let mut star = wins.below(shape.star).next().unwrap_or(0);
        if !judge.prefers(leaving(star), arena)? {
            let Some(stars) = judge.better_stars(rest, star, arena)? else { return Ok(None) };
            let Some(better) = stars.below(shape.star).next() else { return Ok(None) };
            judge.prefers(leaving(better), arena)?;
            star = better;
        }
        describe(Mixed { star, ..shape }, arena).map(Some)
    }
}

/// Counts `count` winning options, and writes out only those that are listed.
fn tally_options(
    count: u128,
    options: impl Iterator<Item = Mixed>,
    arena: &mut Arena,
    tally: &mut Tally,
) -> Result<()> {
    let listed = options.take(tally.room_for(count)?).map(|after| describe(after, arena));
    let listed = listed.collect::<Result<Vec<_>>>()?;
    tally.add_counted(count, listed.into_iter())
}

/// A Nim heap.
struct Heap {
    size: u128,
    /// Whether it was written as a sum of several, which it equals only in normal play.
    is_sum: bool,
}

impl Impartial for Heap {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.size)
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        if target >= self.size {
            return Ok(());
        }
        tally.add([target], |star| option(nimber(star)))
    }

    fn move_count(&self) -> Option<u128> {
        Some(self.size)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        if self.is_sum {
            refuse!(
                "nimbers add by xor only in normal play; for misère play give the heaps, as in `nim 2 2`"
            );
        }
        sum.add_nimber(self.size);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(sum.nimber_move(self.size, &mut work.budget)?, |star| option(nimber(star)))
    }

    fn annotate(&self, report: &mut Report) {
        let temperature = if report.grundy == Some(0) { "-1" } else { "0" };
        [report.mean, report.temperature, report.atomic_weight] =
            ["0", temperature, "0"].map(|text| Some(text.into()));
    }
}

impl Shown for Given {
    fn scene(&self, _: &Marks, work: &mut Work) -> Result<Scene> {
        let arena = &mut Arena::new(work.budget.clone());
        let shape = self.shape(arena)?.merged(arena)?;
        Ok(thermograph(&arena.thermograph(shape.game)?, &self.text))
    }

    fn working(&self, work: &mut Work) -> Result<Working> {
        let arena = &mut Arena::new(work.budget.clone());
        let shape = self.shape(arena)?;
        let mut working = Working::new(
            "Drop each option that is no better than another, and bypass each that the opponent can reverse. What is left is the canonical form.",
        );
        for side in Side::BOTH {
            let options = Given::options(shape, side, arena)?
                .into_iter()
                .map(|after| Ok(after.text(arena, 60)?.filter(|text| text.len() <= 60)));
            let options: Vec<Option<String>> = options.collect::<Result<_>>()?;
            let mut options = Vec::from_iter(
                options.into_iter().map(|text| text.unwrap_or("a long form".into())),
            );
            options.extend(
                (shape.star > 0)
                    .then(|| format!("the same with any nimber below {}", nimber(shape.star))),
            );
            let listed =
                if options.is_empty() { "nothing".into() } else { some(options.into_iter()) };
            working.steps.push(format!("{side:?} can move to {listed}."));
        }
        Ok(working)
    }
}
