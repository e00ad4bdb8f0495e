catalogues = i18n.gettext('zary')[0]
