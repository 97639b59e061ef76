"""The settings page: language, sound, backups, offline play and credits."""
