//! Many entities that are described a column at a time. Each takes room of its own only once it is asked for, so a
//! world that is built and saved never spells most of them out.

use std::rc::Rc;

use super::entity::{Entity, EntityId, Links, Series};
use super::grid::Grid;
use super::value::Value;

/// A value for each of many things.
#[derive(Debug, Clone)]
pub enum Column {
    /// One value for every row.
    Same(Value),
    Numbers(Rc<Grid>),
    /// Indexes that are known to lie within the values.
    Labels(Rc<Grid>, Rc<[Value]>),
}

impl Column {
    pub fn get(&self, row: usize) -> Value {
        match self {
            Self::Same(value) => value.clone(),
            Self::Numbers(grid) => grid.cells()[row].into(),
            Self::Labels(grid, values) => values[grid.cells()[row] as usize].clone(),
        }
    }

    /// A value of each type that it may hold.
    pub fn samples(&self) -> &[Value] {
        match self {
            Self::Same(value) => std::slice::from_ref(value),
            Self::Numbers(_) => &[Value::Int(0)],
            Self::Labels(_, values) => values,
        }
    }
}

/// Entities of one series, with consecutive ids and numbers.
#[derive(Debug)]
pub(super) struct Batch {
    pub series: Series,
    pub first_id: EntityId,
    pub first_number: usize,
    pub count: usize,
    /// Each is a square of the map, or nothing.
    pub places: Column,
    pub attributes: Vec<Column>,
}

impl Batch {
    pub fn links(&self, id: EntityId) -> Links {
        let row = id - self.first_id;
        let place = self.places.get(row).as_int().map(|square| square as usize);
        Links { owner: self.series.1, number: self.first_number + row, place, container: None }
    }

    pub fn entity(&self, id: EntityId) -> Entity {
        let attributes = self.attributes.iter().map(|column| column.get(id - self.first_id));
        Entity::new(self.series.0, self.links(id), attributes.collect())
    }
}
