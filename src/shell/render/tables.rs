//! Laying tables out as lines of text.

use std::borrow::Cow;
use std::iter::repeat_n;

use comfy_table::{CellAlignment, ContentArrangement, presets};
use unicode_width::UnicodeWidthStr;

use crate::kernel::value::Value;
use crate::script::output::{Table, is_unsafe, printable, shown, title};

const GAP: usize = 2;

/// The lines are printable. With a `room`, cells are wrapped to fit it.
pub fn lines(table: &Table, groups_digits: bool, room: Option<usize>) -> Vec<String> {
    if table.upright {
        return upright(table, groups_digits);
    }
    let headings = table.columns.iter().map(|key| cleaned(title(key).into()));
    let cells = table.rows.iter().flatten().map(|value| cell(value, groups_digits));
    let is_numeric = |column: usize| table.rows.iter().any(|row| row[column].is_number());
    let grid = Cells {
        all: headings.chain(cells).collect(),
        to_the_right: (0..table.columns.len()).map(is_numeric).collect(),
    };
    let is_plain = room.is_none() && !grid.all.is_empty() && !grid.all.iter().any(|cell| cell.contains('\n'));
    if is_plain { grid.padded() } else { grid.wrapped(room) }
}

fn upright(table: &Table, groups_digits: bool) -> Vec<String> {
    let width = table.columns.iter().map(|key| key.chars().count()).max().unwrap_or(0);
    let line = |(column, (key, value)): (usize, (&String, &Value))| {
        let mut line = title(key);
        line.extend(repeat_n(' ', (width + GAP).saturating_sub(line.chars().count()).max(GAP)));
        line.push_str(&table.cell(column, value, groups_digits));
        cleaned(trimmed(line).into()).into_owned()
    };
    table.rows.iter().flat_map(|row| table.columns.iter().zip(row).enumerate()).map(line).collect()
}

fn cell(value: &Value, groups_digits: bool) -> Cow<'_, str> {
    cleaned(value.as_text().map_or_else(|| shown(value, groups_digits).into(), Cow::from))
}

fn cleaned(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains(is_unsafe) { printable(&text).into_owned().into() } else { text }
}

fn trimmed(mut line: String) -> String {
    line.truncate(line.trim_end().len());
    line
}

struct Cells<'a> {
    /// Row by row, with the headings first.
    all: Vec<Cow<'a, str>>,
    /// How each column is aligned.
    to_the_right: Vec<bool>,
}

impl Cells<'_> {
    fn rows(&self) -> impl Iterator<Item = &[Cow<'_, str>]> {
        self.all.chunks(self.to_the_right.len().max(1))
    }

    /// What `wrapped` gives when nothing wraps, several times faster, for pipes that ask for tables by the thousand.
    fn padded(&self) -> Vec<String> {
        let mut widths = vec![1; self.to_the_right.len()];
        for (cell, column) in self.all.iter().zip((0..widths.len()).cycle()) {
            widths[column] = widths[column].max(cell.width());
        }
        let line = |row: &[Cow<str>]| {
            let mut line = String::with_capacity(widths.iter().map(|width| width + GAP).sum());
            for ((cell, width), &to_the_right) in row.iter().zip(&widths).zip(&self.to_the_right) {
                let spare = width - cell.width();
                let before = if to_the_right { spare } else { 0 };
                line.extend(repeat_n(' ', before));
                line.push_str(cell);
                line.extend(repeat_n(' ', spare - before + GAP));
            }
            trimmed(line)
        };
        self.rows().map(line).collect()
    }

    fn wrapped(&self, room: Option<usize>) -> Vec<String> {
        let (mut drawn, mut rows) = (comfy_table::Table::new(), self.rows());
        drawn.force_no_tty().load_style(presets::NOTHING).set_header(rows.next().unwrap_or_default()).add_rows(rows);
        if let Some(room) = room {
            drawn.set_content_arrangement(ContentArrangement::Dynamic).set_width(room as u16);
        }
        for (column, &to_the_right) in drawn.column_iter_mut().zip(&self.to_the_right) {
            column.set_padding((0, GAP as u16));
            column.set_cell_alignment(if to_the_right { CellAlignment::Right } else { CellAlignment::Left });
        }
        drawn.lines().map(trimmed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_agrees_with_the_table_library() {
        let texts = ["Name", "", "Sum", "日本語", "", "7", "é\u{301} x ", "", "-1,234.5", "", "", ""];
        for to_the_right in [vec![false, false, true], vec![true, true, false], vec![false; 4]] {
            let cells = Cells { all: texts.map(Cow::from).into(), to_the_right };
            assert_eq!(cells.padded(), cells.wrapped(None));
        }
    }
}
