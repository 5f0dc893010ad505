//! The entities of one kind, saved a column at a time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MAX_COUNTER;
use super::column::Column;
use crate::kernel::entity::{Entities, Entity, Links};
use crate::kernel::schema::KindId;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::kernel::{Result, Seat, Violation, ensure};

const BUILT_IN: [&str; 6] = ["id", "owner", "number", "place", "container", "shown_to"];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    count: usize,
    /// The last number given out to each owner.
    last_numbers: Vec<(Option<Seat>, usize)>,
    columns: BTreeMap<String, Column>,
}

impl Table {
    /// Nothing if the kind was never used, so that a mod which adds one can still be dropped.
    pub fn of(world: &World, kind: KindId) -> Option<Self> {
        let used = world.last_numbers.iter().filter(|&(series, &last)| series.0 == kind && last > 0);
        let last_numbers: Vec<_> = used.map(|(series, &last)| (series.1, last)).collect();
        let attributes = world.schema.kinds[kind].attributes();
        let names = BUILT_IN.into_iter().chain(attributes.iter().map(|attribute| attribute.name.as_str()));
        let count = world.entities.of_kind(kind).count();
        let mut columns: Vec<Column> = names.clone().map(|_| Column::default()).collect();
        for (id, entity) in world.entities.of_kind(kind).filter_map(|id| Some((id, world.entities.peek(id)?))) {
            let built_in = built_in_values(id, &entity);
            let values = built_in.iter().chain(&entity.attributes);
            columns.iter_mut().zip(values).for_each(|(column, value)| column.push(value, count));
        }
        let columns = names.map(String::from).zip(columns).collect();
        (!last_numbers.is_empty()).then_some(Self { count, last_numbers, columns })
    }

    pub fn expand(&mut self) -> Result<()> {
        ensure!(self.count <= Entities::MAX, "it holds more than {} entities", Entities::MAX);
        for (name, column) in &mut self.columns {
            column.check(name, self.count)?;
            *column = column.spelt_out(self.count);
        }
        Ok(())
    }

    /// Adds the entities to a world. An attribute that the table lacks takes its initial value.
    pub fn restore(self, world: &mut World, kind_name: &str) -> Result<()> {
        let schema = world.schema.clone();
        let kind = schema.kind(kind_name).ok_or_else(|| Violation("the rules do not declare it".into()))?;
        world.need_room(self.count)?;
        for &(owner, last) in &self.last_numbers {
            ensure!(last <= MAX_COUNTER, "its numbers are impossibly large");
            world.last_numbers.insert((kind, owner), last);
        }
        let column = |name: &str| {
            let column = self.columns.get(name).ok_or_else(|| Violation(format!("column `{name}` is missing")))?;
            column.check(name, self.count).map(|()| column)
        };
        let built_in = BUILT_IN.iter().map(|name| column(name)).collect::<Result<Vec<_>>>()?;
        let mut attributes = Vec::new();
        for name in self.columns.keys().filter(|name| !BUILT_IN.contains(&name.as_str())) {
            let slot = schema.kinds[kind].slot(name);
            let slot = slot.ok_or_else(|| Violation(format!("the rules have no attribute `{name}`")))?;
            attributes.push((slot, column(name)?));
        }
        for row in 0..self.count {
            let (id, mut entity) = read_row(world, kind, std::array::from_fn(|index| built_in[index].get(row)))?;
            for (slot, column) in &attributes {
                entity.attributes[*slot] = column.get(row);
                schema.kinds[kind].check_type(*slot, &entity.attributes[*slot])?;
            }
            world.entities.insert(id, entity);
        }
        Ok(())
    }
}

fn built_in_values(id: usize, entity: &Entity) -> [Value; 6] {
    let Links { owner, number, place, container } = entity.links();
    let shown_to = match &*entity.shown_to {
        [] => Value::Unit,
        seats => seats.iter().map(|&seat| Some(seat).into()).collect::<Vec<Value>>().into(),
    };
    [Some(id).into(), owner.into(), Some(number).into(), place.into(), container.into(), shown_to]
}

fn read_row(world: &World, kind: KindId, row: [Value; 6]) -> Result<(usize, Entity)> {
    let [id, owner, number, place, container, shown_to] = row;
    let id = index("id", &id, world.last_id + 1)?.filter(|&id| world.entities.get(id).is_none());
    let id = id.ok_or_else(|| Violation("an id is missing or used twice".into()))?;
    let owner = index("owner", &owner, world.seats.len())?;
    let numbers = world.last_numbers.get(&(kind, owner)).map_or(0, |last| last + 1);
    let number = index("number", &number, numbers)?.filter(|&n| world.entities.numbered((kind, owner), n).is_none());
    let links = Links {
        owner,
        number: number.ok_or_else(|| Violation("a number is missing or used twice".into()))?,
        place: index("place", &place, world.board.area())?,
        container: index("container", &container, world.last_id + 1)?,
    };
    let mut seats = Vec::new();
    if let Value::List(listed) = shown_to {
        for seat in listed.iter() {
            seats.extend(index("seat", seat, world.seats.len())?);
        }
    }
    seats.sort_unstable();
    let mut entity = Entity::new(kind, links, world.schema.kinds[kind].initial_values());
    entity.shown_to = seats.into();
    Ok((id, entity))
}

/// Reads a whole number below `end`, or nothing.
fn index(name: &str, value: &Value, end: usize) -> Result<Option<usize>> {
    match value {
        Value::Unit => Ok(None),
        Value::Int(number) if (0..end as i64).contains(number) => Ok(Some(*number as usize)),
        other => Err(Violation(format!("{other} is not a possible {name}"))),
    }
}
