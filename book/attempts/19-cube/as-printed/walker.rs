impl Heading {
    fn cross_edge(self, direction: Direction) -> Heading {
        match self.find_face_ahead(direction) {
            Some(face) => Heading::from(face),
            None => self,
        }
    }
}
