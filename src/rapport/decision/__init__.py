"""Goals, plans and dialogue. Imports run: state < dialogue < goals < planning < wizard < mind."""
