## Menus
