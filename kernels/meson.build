subdir('lanes')
