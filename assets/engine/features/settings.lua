-- Switched on by a settings.ini.
return {}
