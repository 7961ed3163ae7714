//! A control's action with its type erased, so that it can travel to the painter and come back in a click.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// What an [`Action`] can hold. Each screen has its own type, usually an enum.
pub trait ActionValue: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Send + Sync + PartialEq> ActionValue for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What a control does when it is chosen. Equal actions also identify a control from one frame to the next.
#[derive(Clone, Debug)]
pub struct Action(Arc<dyn ActionValue>);

impl Action {
    pub fn new(value: impl ActionValue) -> Action {
        Action(Arc::new(value))
    }

    /// The value, or None if it has another type, as another screen's action does.
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        (*self.0).equals(&*other.0)
    }
}
