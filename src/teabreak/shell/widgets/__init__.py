"""Controls, sheets and notices that any screen may use."""
