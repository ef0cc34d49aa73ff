library_sources += files('compound.c', 'contact.c', 'contains.c', 'tests.c')
