@echo off
rem Opens the studio with no console window. A project's folder or a cart can be dropped on this file.
start "" "%~dp0runtime\bin\javaw.exe" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED "@%~dp0app\window.options" -cp "%~dp0app\*" deckline.studio.Main open %*
