//! Retains the start and the end of a program's output, in bounded memory.

pub struct BoundedOutput {
    /// The maximum length of `head`, and of the part of `tail` that is returned.
    capacity: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    pub byte_count: usize,
}

impl BoundedOutput {
    pub fn new(capacity: usize) -> BoundedOutput {
        BoundedOutput {
            capacity,
            head: Vec::new(),
            tail: Vec::new(),
            byte_count: 0,
        }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.byte_count += bytes.len();
        let (head, tail) = bytes.split_at(bytes.len().min(self.capacity - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        if self.tail.len() > 2 * self.capacity {
            self.tail.drain(..self.tail.len() - self.capacity);
        }
    }

    /// The result does not depend on the sizes of the appended chunks.
    pub fn to_text(&self) -> String {
        let tail = &self.tail[self.tail.len().saturating_sub(self.capacity)..];
        let gap = match self.byte_count - self.head.len() - tail.len() {
            0 => String::new(),
            omitted_count => format!("\n[{omitted_count} bytes left out]\n"),
        };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), tail].concat()).into_owned()
    }
}
