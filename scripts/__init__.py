"""What maintainers run to renew the generated parts of the manual."""
