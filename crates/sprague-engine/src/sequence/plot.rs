//! A sequence as a picture: a dot for each heap, or for a long run, how densely the dots lie.

use std::io::{self, Write};

use crate::sequence::report::Sequence;

const LEFT: f64 = 70.0;
const TOP: f64 = 70.0;
const WIDTH: f64 = 900.0;
const HEIGHT: f64 = 420.0;
const MOST_DOTS: u64 = 3000;
const COLUMNS: usize = 300;
const MOST_ROWS: usize = 420;
const SHADES: [&str; 6] = ["#b5d0ea", "#86b2dc", "#5591c8", "#2f6fb0", "#174c88", "#082a55"];

/// Round numbers from 0 to `most`.
fn ticks(most: u64) -> impl Iterator<Item = u64> {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.into_iter().find(|step| most / step <= 8).unwrap_or(most);
    (0..=most / step).map(move |tick| tick * step)
}

impl Sequence {
    /// Writes the values as an SVG plot. A periodic sequence is drawn to 10^7 heaps at most, or as
    /// far as it was worked out.
    pub fn write_plot(&self, svg: &mut dyn Write) -> io::Result<()> {
        let last = self.to.min(self.table.heap_count().max(10_000_000));
        let x = |heap: u64| LEFT + WIDTH * (heap as f64 + 0.5) / (last + 1) as f64;
        let y = |value: u64| {
            TOP + HEIGHT - HEIGHT * (value as f64 + 0.5) / (f64::from(self.largest) + 1.0)
        };
        let (right, bottom) = (LEFT + WIDTH, TOP + HEIGHT);
        let key = if last < MOST_DOTS { "" } else { ". Darker marks hold more heaps" };
        // The game's text has been read as a name and numbers, so it needs no escaping.
        let game: String = self.game.chars().take(70).collect();
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="1020" height="550" viewBox="0 0 1020 550" font-family="sans-serif" font-size="13">"#
        )?;
        writeln!(
            svg,
            r#"<title>Grundy numbers of {game}</title><rect width="1020" height="550" fill="white"/>"#
        )?;
        writeln!(svg, r#"<text x="{LEFT}" y="30" font-size="18">Grundy numbers of {game}</text>"#)?;
        writeln!(
            svg,
            r##"<text x="{LEFT}" y="52" fill="#555">Period: {}{key}.</text>"##,
            self.period_in_words()
        )?;
        for (value, y) in ticks(self.largest.into()).map(|value| (value, y(value))) {
            writeln!(
                svg,
                r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#e4e4e4"/><text x="{}" y="{:.1}" text-anchor="end">{value}</text>"##,
                LEFT - 8.0,
                y + 4.0
            )?;
        }
        for (heap, x) in ticks(last).map(|heap| (heap, x(heap))) {
            writeln!(
                svg,
                r##"<path d="M{x:.1} {bottom}v5" stroke="#555"/><text x="{x:.1}" y="{}" text-anchor="middle">{heap}</text>"##,
                bottom + 20.0
            )?;
        }
        if last < MOST_DOTS {
            let radius = if last < 300 { 3.0 } else { 1.6 };
            for (heap, value) in (0..).zip(self.values()) {
                writeln!(
                    svg,
                    r#"<circle cx="{:.1}" cy="{:.1}" r="{radius}" fill="{}"/>"#,
                    x(heap),
                    y(value.into()),
                    SHADES[4]
                )?;
            }
        } else {
            self.write_density(svg, last)?;
        }
        if let Some(x) = self.preperiod.filter(|&start| start > 0 && start <= last).map(x) {
            writeln!(
                svg,
                r##"<path d="M{x:.1} {TOP}V{bottom}" stroke="#c2410c" stroke-dasharray="5 4"/>"##
            )?;
        }
        writeln!(svg, r##"<path d="M{LEFT} {TOP}V{bottom}H{right}" fill="none" stroke="#555"/>"##)?;
        writeln!(svg, r#"<text x="520" y="536" text-anchor="middle">heap</text>"#)?;
        writeln!(
            svg,
            r#"<text transform="translate(20 280) rotate(-90)" text-anchor="middle">Grundy number</text></svg>"#
        )
    }

    fn write_density(&self, svg: &mut dyn Write, last: u64) -> io::Result<()> {
        // Whole values to a row, so that no row is darker for holding one more.
        let per_row = (self.largest as usize + 1).div_ceil(MOST_ROWS);
        let mut counts = vec![[0u64; COLUMNS]; self.largest as usize / per_row + 1];
        for (heap, value) in (0..=last).zip(self.values()) {
            counts[value as usize / per_row][(heap * COLUMNS as u64 / (last + 1)) as usize] += 1;
        }
        let most = counts.as_flattened().iter().max().map_or(1.0, |&most| most as f64);
        let shade = |count: u64| {
            (count > 0).then(|| ((count as f64).ln() / (most + 1.0).ln() * 6.0) as usize)
        };
        let (width, height) =
            (WIDTH / COLUMNS as f64, HEIGHT * per_row as f64 / (f64::from(self.largest) + 1.0));
        let mut paths = SHADES.map(|_| String::new());
        for (row, counts) in counts.iter().enumerate() {
            let (mut x, y) = (LEFT, TOP + HEIGHT - height * (row as f64 + 0.5));
            for run in counts.chunk_by(|&a, &b| shade(a) == shade(b)) {
                if let Some(shade) = shade(run[0]) {
                    paths[shade] += &format!("M{x} {y:.1}h{}", width * run.len() as f64);
                }
                x += width * run.len() as f64;
            }
        }
        let mut shaded = paths.iter().zip(SHADES).filter(|(path, _)| !path.is_empty());
        shaded.try_for_each(|(path, colour)| {
            writeln!(
                svg,
                r#"<path d="{path}" stroke="{colour}" stroke-width="{:.2}"/>"#,
                height.min(6.0)
            )
        })
    }
}
