## Hud
