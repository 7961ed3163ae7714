//! A control's action, of whichever screen's type, as it travels to the painter and back in a click.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

pub trait ActionValue: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Send + Sync + PartialEq> ActionValue for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone, Debug)]
pub struct Action(Arc<dyn ActionValue>);

impl Action {
    pub fn new(value: impl ActionValue) -> Action {
        Action(Arc::new(value))
    }

    /// None if it is another screen's.
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        (*self.0).equals(&*other.0)
    }
}
