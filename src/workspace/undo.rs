//! States to go back and forward to, one for each gesture.

#[derive(Debug)]
pub(super) struct UndoStack<T> {
    past: Vec<T>,
    future: Vec<T>,
    is_mid_gesture: bool,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new(), is_mid_gesture: false }
    }
}

impl<T> UndoStack<T> {
    /// Notes the state before a change. Only a gesture's first change is kept.
    pub fn record(&mut self, before: T) {
        if !std::mem::replace(&mut self.is_mid_gesture, true) {
            self.past.push(before);
        }
        self.future.clear();
    }

    pub fn end_gesture(&mut self) {
        self.is_mid_gesture = false;
    }

    pub fn past(&self) -> Option<&T> {
        self.past.last()
    }

    pub fn future(&self) -> Option<&T> {
        self.future.last()
    }

    pub fn step_back(&mut self, left: T) {
        self.end_gesture();
        self.past.pop();
        self.future.push(left);
    }

    pub fn step_forward(&mut self, left: T) {
        self.end_gesture();
        self.future.pop();
        self.past.push(left);
    }
}
