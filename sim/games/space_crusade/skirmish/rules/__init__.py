"""The rules of a skirmish, as kernels. They know no bot."""
