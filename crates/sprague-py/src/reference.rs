//! The library's plain functions. The reference ones read NumPy arrays where they lie.

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use sprague::hackenbush::{forest, green};
use sprague::{Integer, green_hackenbush_grundy, silver_dollar_grundy};

use crate::errors::refused;

/// Below this many items, taking the GIL back could cost more than the work.
const LONG: usize = 1 << 14;

fn on_slice<T: Sync, A: Send, E: Send + ToString>(
    py: Python<'_>,
    items: &[T],
    work: fn(&[T]) -> Result<A, E>,
) -> PyResult<A> {
    if items.len() < LONG { work(items) } else { py.detach(|| work(items)) }.map_err(refused)
}

/// None unless `array` is a vector of `T`. Only call it on an array, for it needs NumPy.
fn on_array<T: Element, A: Send, E: Send + ToString>(
    array: &Bound<'_, PyAny>,
    work: fn(&[T]) -> Result<A, E>,
) -> Option<PyResult<A>> {
    let array = array.cast::<PyArray1<T>>().ok()?;
    let view = array.try_readonly().map_err(PyErr::from);
    Some(view.and_then(|view| on_slice(array.py(), view.as_slice()?, work)))
}

fn wrong_type<A>() -> PyResult<A> {
    Err(PyTypeError::new_err("this is no list or vector of integers"))
}

/// Takes a list, or a contiguous array of `int32` or `int64`.
#[pyfunction]
pub fn forest_grundy(parents: &Bound<'_, PyAny>) -> PyResult<u64> {
    if parents.is_instance_of::<PyList>() {
        return on_slice(parents.py(), &parents.extract::<Vec<i32>>()?, green_hackenbush_grundy);
    }
    on_array(parents, green_hackenbush_grundy)
        .or_else(|| on_array(parents, forest::grundy_i64))
        .unwrap_or_else(wrong_type)
}

fn coins_of<T: Element + Integer + Into<i128>>(array: &Bound<'_, PyAny>) -> Option<PyResult<u128>> {
    // A Grundy number is never negative.
    on_array(array, silver_dollar_grundy::<T>).map(|grundy| Ok(grundy?.into().unsigned_abs()))
}

/// Takes a list, or a contiguous array of any integers.
#[pyfunction]
pub fn coins_grundy(coins: &Bound<'_, PyAny>) -> PyResult<u128> {
    if coins.is_instance_of::<PyList>() {
        return match coins.extract::<Vec<u64>>() {
            Ok(cells) => on_slice(coins.py(), &cells, silver_dollar_grundy).map(u128::from),
            Err(_) => on_slice(coins.py(), &coins.extract::<Vec<u128>>()?, silver_dollar_grundy),
        };
    }
    let signed = [coins_of::<i64>, coins_of::<i32>, coins_of::<i16>, coins_of::<i8>];
    let unsigned = [coins_of::<u64>, coins_of::<u32>, coins_of::<u16>, coins_of::<u8>];
    signed.iter().chain(&unsigned).find_map(|of| of(coins)).unwrap_or_else(wrong_type)
}

#[pyfunction]
pub fn values_by_ground(
    py: Python<'_>,
    edges: Vec<(u32, u32)>,
    grounds: Vec<u32>,
) -> PyResult<Vec<u64>> {
    py.detach(|| green::values_by_ground(&edges, &grounds)).map_err(refused)
}

#[pyfunction]
pub fn values_as_grounded(
    py: Python<'_>,
    edges: Vec<(u32, u32)>,
    grounds: Vec<u32>,
) -> PyResult<Vec<u64>> {
    py.detach(|| green::values_as_grounded(&edges, &grounds)).map_err(refused)
}
