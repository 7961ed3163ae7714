//! Menu cursors. A cursor follows its control when the page changes, and moves to the nearest one if its control
//! disappears.

use powderkeg_net::cycled;
use powderkeg_sim::Direction;

use super::action::Action;
use super::page::Page;
use super::widget::Control;
use crate::device::Device;

#[derive(Clone, Debug, Default)]
pub(crate) struct Cursor {
    /// The action of the control that the cursor is on. None until it has been placed.
    action: Option<Action>,
    row: usize,
    /// The preferred column, which is remembered while the cursor passes through shorter rows.
    column: usize,
}

impl Cursor {
    pub fn point_at(&mut self, control: &Control) {
        *self = Cursor { action: Some(control.action.clone()), row: control.cell.0, column: control.cell.1 };
    }

    fn control<'a>(&self, page: &'a Page) -> Option<&'a Control> {
        page.controls().find(|control| Some(&control.action) == self.action.as_ref())
    }

    fn nearest<'a>(&self, page: &'a Page) -> Option<&'a Control> {
        let row = self.row.min(page.controls().map(|control| control.cell.0).max()?);
        page.controls().filter(|control| control.cell.0 == row && control.cell.1 <= self.column).last()
    }

    fn place_on(&mut self, page: &Page, first_focus: Option<&Action>) {
        self.action = self.action.take().or(first_focus.cloned());
        let nearest = self.nearest(page);
        match (self.control(page), nearest) {
            (Some(own), Some(nearest)) if own.cell != nearest.cell => self.point_at(own),
            (None, Some(nearest)) => self.action = Some(nearest.action.clone()),
            _ => {}
        }
    }

    /// Moves the cursor, wrapping round at the ends. On a setting with arrows, left and right do not move it, but
    /// return the step to change the setting by.
    pub fn steer(&mut self, direction: Direction, page: &Page) -> Option<i32> {
        let here = self.control(page)?;
        let (dx, dy) = direction.delta();
        let (row, column) = here.cell;
        match page.controls().filter(|control| control.cell.0 == row).count() {
            1 if dx != 0 => return here.has_arrows.then_some(dx),
            count if dx != 0 => (self.row, self.column) = (row, cycled(column, dx, count)),
            _ => self.row = cycled(row, dy, page.controls().map(|control| control.cell.0 + 1).max()?),
        }
        self.action = self.nearest(page).map(|control| control.action.clone());
        None
    }
}

/// A screen's cursors: the main one, and one for each device that the page gives its own. All other devices share the
/// main one. After laying out a page, call [`Cursors::place_on`] and then [`Cursors::mark`].
#[derive(Debug, Default)]
pub(crate) struct Cursors {
    main: Cursor,
    own: Vec<(Device, Cursor)>,
}

impl Cursors {
    pub fn of(&mut self, device: Option<Device>) -> &mut Cursor {
        let own = self.own.iter_mut().find(|(owner, _)| Some(*owner) == device);
        own.map_or(&mut self.main, |(_, cursor)| cursor)
    }

    pub fn under<'a>(&self, device: Option<Device>, page: &'a Page) -> Option<&'a Control> {
        let own = self.own.iter().find(|(owner, _)| Some(*owner) == device);
        own.map_or(&self.main, |(_, cursor)| cursor).control(page)
    }

    /// The actions under the cursors, with the main cursor's first.
    pub fn focused(&self) -> Vec<Action> {
        let all = std::iter::once(&self.main).chain(self.own.iter().map(|(_, cursor)| cursor));
        all.filter_map(|cursor| cursor.action.clone()).collect()
    }

    pub fn place_on(&mut self, page: &Page) {
        self.main.place_on(page, page.first_focus.as_ref());
        let before = std::mem::take(&mut self.own);
        for own in &page.own_cursors {
            let kept = before.iter().find(|(device, _)| *device == own.device);
            let mut cursor = kept.map(|(_, cursor)| cursor.clone()).unwrap_or_default();
            cursor.place_on(page, Some(&own.first_focus));
            self.own.push((own.device, cursor));
        }
    }

    /// Highlights the controls that the cursors are on. The page must be the one that they were last placed on.
    pub fn mark(&self, page: &mut Page) {
        let colours: Vec<u8> = page.own_cursors.iter().map(|own| own.colour).collect();
        let is_shown = !page.hides_cursor;
        for control in page.controls_mut() {
            let is_here = |cursor: &Cursor| cursor.action.as_ref() == Some(&control.action);
            let rim = self.own.iter().zip(&colours).find(|((_, cursor), _)| is_here(cursor)).map(|(_, &colour)| colour);
            control.lit = is_shown && is_here(&self.main);
            control.rim = rim;
        }
    }
}
