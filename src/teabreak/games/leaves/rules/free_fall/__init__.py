"""Free fall: leaves let go on the notes, and can be caught anywhere on their way down."""
