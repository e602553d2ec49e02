"""Events as a viewer is told them."""
