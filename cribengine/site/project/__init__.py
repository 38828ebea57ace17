"""A club's folder, as the commands see it: started, configured, built and previewed."""
